import { eventually, INNOCENT, SCAM, times } from '../support/client.ts';
import { readInbox } from '../support/inbox.ts';
import {
  hasRole,
  mailedToken,
  mailTo,
  newAddress,
  newAdmin,
  PASSWORD,
  register,
  verifiedMember,
} from '../support/members.ts';
import { query } from '../support/postgres.ts';

const CONFIRMED = { currentPassword: PASSWORD };

const familyOf = (member) => member.ok('GET /api/family');
const seenBy = async (viewer, { id }) => (await familyOf(viewer)).people.find((person) => person.id === id).warnings;
const invite = (owner, email) => owner.outcome('POST /api/family/invitations', { email });
const accept = (member, { id }) => member.outcome(`POST /api/family/invitations/${id}/accept`);
const choose = (ward, { id }) => ward.ok('PUT /api/family/guardian', { ...CONFIRMED, guardianId: id });
const ask = async (ward, note?) =>
  ward.outcome('POST /api/family/questions', { scanId: (await ward.scan(SCAM)).body.id, content: SCAM, note });

export async function join(api, owner, fields?) {
  const member = await verifiedMember(api, fields);
  expect(await invite(owner, member.email)).toBe('ok');
  expect(await accept(member, (await familyOf(member)).invitedBy[0])).toBe('ok');
  return member;
}

const grant = (admin, { email }, plan) => admin.ok('POST /api/admin/grants', { email, plan });

/** Gives `owner` one of each thing that a family's routes take the id of. */
export async function familyThings(api, admin, owner) {
  await grant(admin, owner, 'family');
  const member = await join(api, owner);
  await choose(member, owner);
  await ask(member);
  await invite(owner, newAddress());
  const { invitations, questions } = await familyOf(owner);
  return {
    '/api/family/invitations/': invitations[0].id,
    '/api/family/members/': member.id,
    '/api/family/wards/': member.id,
    '/api/family/questions/': questions[0].id,
  };
}

export function family(api) {
  let admin;
  beforeAll(async () => void (admin = await newAdmin(api)));

  async function newOwner(fields?) {
    const owner = await verifiedMember(api, fields);
    await grant(admin, owner, 'family');
    return owner;
  }
  const mailsTo = async ({ email }, subject) =>
    (await readInbox(api.gatewayUrls[0], email)).filter((mail) => subject.test(mail.subject));

  test("a member has Pro for just as long as the owner's plan lasts", async () => {
    const owner = await verifiedMember(api);
    expect(await invite(owner, newAddress())).toBe('family_plan_required');
    const { charge } = api.stripe.pay((await owner.ok('POST /api/billing/checkout', { offer: 'family_monthly' })).url);
    await api.stripe.deliver();
    const member = await join(api, owner);
    await hasRole(api, member, 'premium');
    expect(await member.ok('GET /api/auth/user')).toMatchObject({ role: 'premium', plan: 'pro' });
    expect(await invite(member, newAddress())).toBe('already_in_family');
    await choose(member, owner);

    api.stripe.refund(charge, { whole: true });
    await api.stripe.deliver();
    await hasRole(api, member, 'free');
    expect(await familyOf(member)).toMatchObject({ role: 'member', isActive: false });
    expect(await ask(member)).toBe('family_plan_required');
    await grant(admin, owner, 'pro');
    expect((await member.ok('GET /api/auth/user')).role).toBe('free');
    await grant(admin, owner, 'family');
    await hasRole(api, member, 'premium');

    await owner.ok('DELETE /api/account', CONFIRMED);
    await hasRole(api, member, 'free');
    expect(await familyOf(member)).toMatchObject({ role: 'none', people: [], guardianId: null });
    await mailTo(api, member.email, /no longer in a family/);
  });

  test('an invitation holds nothing of its sender, and is only for whoever verifies its address', async () => {
    const owner = await newOwner({ fullName: 'Call 0800 555 now' });
    const email = newAddress();
    expect(await invite(owner, ` ${email.toUpperCase()} `)).toBe('ok');
    expect(JSON.stringify(await mailTo(api, email, /invited/))).not.toMatch(new RegExp(`0800 555|${owner.email}`));
    expect(await invite(owner, `${email}\r\nBcc: other@example.org`)).toBe('invalid_email');
    expect(await invite(owner, owner.email)).toBe('already_in_family');

    const [invitation] = (await familyOf(owner)).invitations;
    const invitee = await register(api, { email });
    expect((await familyOf(invitee)).invitedBy).toEqual([]);
    expect([await accept(invitee, invitation), await accept(owner, invitation)]).toEqual(['not_found', 'not_found']);
    await invitee.ok('POST /api/auth/verify-email', { token: await mailedToken(api, email) });
    expect((await familyOf(invitee)).invitedBy).toEqual([
      { id: invitation.id, name: 'Call 0800 555 now', email: owner.email },
    ]);
    await invitee.ok(`DELETE /api/family/invitations/${invitation.id}`);
    expect(await accept(invitee, invitation)).toBe('not_found');

    const again = [
      await invite(owner, email),
      await invite(owner, email),
      await invite(owner, email.replace('@', '+4@')),
    ];
    expect(again).toEqual(['ok', 'ok', 'too_many_attempts']);
    const [late] = (await familyOf(invitee)).invitedBy;
    await query(api.databaseUrl, 'UPDATE auth.family_invitations SET expires_at = now() WHERE id = $1', [late.id]);
    expect(await accept(invitee, late)).toBe('not_found');
  });

  test('requests sent together fill five seats, and put nobody in two families', async () => {
    const [owner, rival, member] = await Promise.all([newOwner(), newOwner(), verifiedMember(api)]);
    await Promise.all([invite(owner, member.email), invite(rival, member.email)]);
    const outcomes = await times(7, () => invite(owner, newAddress()));
    expect(outcomes.sort()).toEqual([...Array(3).fill('limit_reached'), ...Array(4).fill('ok')]);
    const accepted = await Promise.all(
      (await familyOf(member)).invitedBy.map((invitation) => accept(member, invitation)),
    );
    expect(accepted.sort()).toEqual(['already_in_family', 'ok']);
    expect(await invite(owner, newAddress())).toBe('limit_reached');
  });

  test('a guardian is told the kind and the time, a burst in one mail, and nobody else sees it', async () => {
    const owner = await newOwner();
    const ward = await join(api, owner, { fullName: '<b>Rose</b>\r\nBcc: evil.example' });
    const guardian = await join(api, owner);
    await ward.scan(`${SCAM} Before`);
    const wrong = { guardianId: guardian.id, currentPassword: 'not it' };
    expect(await ward.outcome('PUT /api/family/guardian', wrong)).toBe('wrong_password');
    for (const guardianId of [ward.id, admin.id])
      expect(await ward.outcome('PUT /api/family/guardian', { ...CONFIRMED, guardianId })).toBe('not_found');
    await choose(ward, guardian);
    await mailTo(api, ward.email, /is now your guardian/);

    await ward.scan(INNOCENT);
    const { scamKind } = (await ward.scan(SCAM)).body;
    const mail = await mailTo(api, guardian.email, /met a high-risk scam/);
    expect(mail.subject).toBe('<b>Rose</b> Bcc: evil[.]example met a high-risk scam');
    await times(3, (index) => ward.scan(`${SCAM} ${index}`));
    await eventually(async () => expect((await seenBy(guardian, ward)).count).toBe(4));
    expect((await seenBy(guardian, ward)).latest[3]).toEqual({ scamKind, at: expect.any(String) });
    expect(await mailsTo(guardian, /met a/)).toHaveLength(1);
    await query(api.databaseUrl, 'UPDATE auth.family_choices SET quiet_until = now() WHERE user_id = $1', [ward.id]);
    await eventually(async () => expect(await mailsTo(guardian, /met a/)).toHaveLength(2));
    const mails = await mailsTo(guardian, /met a/);
    expect(mails.map(({ text }) => text.match(/^\w+ \d+, \d{4} at /gm).length)).toEqual([3, 1]);
    expect(JSON.stringify([mails, await familyOf(guardian)])).not.toMatch(/paypal|locked/i);
    expect(await seenBy(owner, ward)).toBeNull();
    expect((await ward.ok('GET /api/account/export')).family.warnings).toHaveLength(4);

    await ward.ok('PUT /api/family/sharing', { sharesWarnings: true });
    expect((await seenBy(owner, ward)).count).toBe(0);
    await ward.scan(`${SCAM} Shared`);
    await eventually(async () => expect((await seenBy(owner, ward)).count).toBe(1));
    await ward.ok('PUT /api/family/sharing', { sharesWarnings: false });
    expect(await seenBy(owner, ward)).toBeNull();
    await choose(ward, owner);
    expect([await seenBy(guardian, ward), (await seenBy(owner, ward)).count]).toEqual([null, 0]);
  });

  test('a question shows one redacted result to the guardian alone, who answers it', async () => {
    const owner = await newOwner();
    const [ward, guardian] = [await join(api, owner), await join(api, owner)];
    expect(await ask(ward)).toBe('no_guardian');
    await choose(ward, guardian);
    const scanId = (await owner.scan(SCAM)).body.id;
    expect(await ward.outcome('POST /api/family/questions', { scanId })).toBe('not_found');
    expect(await ask(ward, 'Is this\r\nreal?')).toBe('ok');
    expect((await mailTo(api, guardian.email, /asks what you think/)).text).not.toMatch(/locked|real\?/);
    const [question] = (await familyOf(guardian)).questions;
    expect(question).toMatchObject({ note: 'Is this\nreal?', answer: null, scan: { result: { riskLevel: 'high' } } });
    expect(JSON.stringify(question)).not.toContain('4x.top');
    expect((await familyOf(owner)).questions).toEqual([]);

    const route = `PUT /api/family/questions/${question.id}/answer`;
    for (const other of [owner, ward]) expect(await other.outcome(route, { answer: 'genuine' })).toBe('not_found');
    expect(await guardian.outcome(route, { answer: 'maybe' })).toBe('invalid_request');
    await guardian.ok(route, { answer: 'scam', note: 'Delete it' });
    await mailTo(api, ward.email, /It looks like a scam/);
    expect((await familyOf(ward)).questions).toMatchObject([{ answer: 'scam', answerNote: 'Delete it' }]);
    await ward.ok(`DELETE /api/family/questions/${question.id}`);
    expect((await familyOf(guardian)).questions).toEqual([]);
  });

  test('anyone can leave, and whoever loses their guardian is told', async () => {
    const owner = await newOwner();
    const [ward, guardian] = [await join(api, owner), await join(api, owner)];
    const lost = (count) =>
      eventually(async () => expect(await mailsTo(ward, /no longer have a guardian/)).toHaveLength(count));
    await choose(ward, guardian);
    for (const route of ['DELETE /api/family/guardian', 'POST /api/family/leave'])
      expect(await ward.outcome(route, {})).toBe('wrong_password');
    await guardian.ok(`DELETE /api/family/wards/${ward.id}`);
    await lost(1);
    await choose(ward, guardian);
    await ask(ward);
    expect(await ward.outcome(`DELETE /api/family/members/${guardian.id}`)).toBe('not_found');
    await guardian.ok('POST /api/family/leave', CONFIRMED);
    await lost(2);
    await hasRole(api, guardian, 'free');
    expect((await familyOf(guardian)).questions).toEqual([]);

    await choose(owner, ward);
    await owner.ok(`DELETE /api/family/members/${ward.id}`);
    await hasRole(api, ward, 'free');
    expect(await familyOf(owner)).toMatchObject({ role: 'owner', guardianId: null, people: [{ id: owner.id }] });
  });
}
