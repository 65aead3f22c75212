import { eventually, times, Visitor } from '../support/client.ts';
import { readInbox } from '../support/inbox.ts';
import { hasRole, mailTo, newAddress, newAdmin, PASSWORD, register, verifiedMember } from '../support/members.ts';

export const SUPPORT_SETTINGS = { SUPPORT_EMAIL: 'desk@example.org', TICKET_MAILS_HOURLY_LIMIT: '4' };

const OPEN = 'POST /api/support/tickets';

export function support(api) {
  let admin;
  let payer;
  beforeAll(async () => {
    [admin, payer] = await Promise.all([newAdmin(api), verifiedMember(api)]);
    await admin.ok('POST /api/admin/grants', { email: payer.email, plan: 'pro' });
    await hasRole(api, payer, 'premium');
  });

  const queue = (search) => admin.ok(`GET /api/admin/tickets?search=${search}`);
  const toOperator = (match) => mailTo(api, SUPPORT_SETTINGS.SUPPORT_EMAIL, match);

  test.each([
    [{ email: 'a@example.org', message: ' \r\n ' }, 'message_required', 'Please describe your issue'],
    [{ message: 'Help' }, 'email_required', 'Please provide your email address so we can contact you'],
    [{ message: 'Help', email: 'a@example.org\nBcc: b@example.org' }, 'invalid_email', 'Invalid email address'],
    [
      { message: 'x'.repeat(2001), email: 'a@example.org' },
      'invalid_request',
      'message may have at most 2000 characters.',
    ],
    [{ message: 7, email: 'a@example.org' }, 'invalid_request', 'message must be a string.'],
  ])('bad request %# is refused with its cause', async (body, code, detail) => {
    expect((await new Visitor(api.url).send(OPEN, body)).body).toMatchObject({ status: 400, code, detail });
  });

  test("a guest's words reach the operator as text, and only the admin's go to the address that they gave", async () => {
    const email = newAddress();
    const message = '<a href="http://bad.example">Win</a>\r\nSubject: a prize\0';
    const { id } = await new Visitor(api.url).ok(OPEN, { email, message, language: 'de' });
    const mail = await toOperator(/a prize/);
    expect(mail.subject).toBe(`Support request ${id.slice(0, 8).toUpperCase()} from a guest`);
    expect(mail.text).toContain('> <a href="http[://]bad[.]example">Win</a>\n> Subject: a prize\n');

    const answered = await admin.ok(`POST /api/admin/tickets/${id}/answers`, { text: 'Bitte <b>nicht</b> zahlen.' });
    expect(answered).toMatchObject({ status: 'answered', answers: [{ text: 'Bitte <b>nicht</b> zahlen.' }] });
    const answer = await mailTo(api, email, /Antwort auf Ihre Anfrage/);
    expect(JSON.stringify(answer)).not.toContain('prize');
    expect(await readInbox(api.gatewayUrls[0], email)).toHaveLength(1);
    await eventually(async () =>
      expect(await admin.ok(`GET /api/admin/audit?search=${id}`)).toMatchObject([{ action: 'ticket.answered' }]),
    );
  });

  test("paying users come first, and a user's tickets are theirs to read, export and delete", async () => {
    const free = await register(api);
    const first = await new Visitor(api.url).ok(OPEN, { email: newAddress(), message: 'Queued first' });
    const second = await free.ok(OPEN, { message: 'Queued second', email: 'someone.else@example.org' });
    const third = await payer.ok(OPEN, { message: 'Queued third' });
    expect(second.email).toBe(free.email);
    expect((await queue('queued')).map(({ id }) => id)).toEqual([third.id, first.id, second.id]);
    await admin.ok(`POST /api/admin/tickets/${third.id}/close`);
    expect((await queue('queued')).map(({ status }) => status)).toEqual(['open', 'open', 'closed']);

    expect(await free.ok('GET /api/support/tickets')).toEqual([second]);
    expect((await free.ok('GET /api/account/export')).tickets).toEqual([second]);
    await free.ok('DELETE /api/account', { currentPassword: PASSWORD });
    await eventually(async () => expect(await queue(second.id)).toEqual([]));
  });

  test('a flood is cut off by network, spares the inbox, and does not hold up a paying user', async () => {
    const guest = new Visitor(api.url);
    const outcomes = await times(8, () => guest.outcome(OPEN, { email: newAddress(), message: 'Flood' }));
    expect(outcomes.sort()).toEqual([...Array(5).fill('ok'), ...Array(3).fill('too_many_attempts')]);
    await payer.ok(OPEN, { message: 'Behind the crowd' }, { 'x-forwarded-for': guest.address });
    await toOperator(/Behind the crowd/);
    expect(await queue('flood')).toHaveLength(5);
    const mails = await readInbox(api.gatewayUrls[0], SUPPORT_SETTINGS.SUPPORT_EMAIL);
    expect(mails.filter(({ text }) => text.includes('> Flood')).length).toBeLessThan(5);
  });
}
