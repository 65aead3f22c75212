import { createLog } from '@scamsieve/platform/log';
import { openDatabase } from '@scamsieve/reports/database';
import { eraseLateArrivals } from '@scamsieve/reports/retention';
import { eventually, INNOCENT, SCAM, times, Visitor } from '../support/client.ts';
import { PASSWORD, register } from '../support/members.ts';
import { query } from '../support/postgres.ts';
import { findCampaigns, report, scan } from './actions.ts';

export function reporting(api) {
  test.each([
    [{ type: '' }, 'Please select a scam type'],
    [{ content: ' ' }, 'Please provide the scam message or link'],
    [{ consent: false }, 'You must consent to share this report anonymously'],
    [{ dateEncountered: '2024-02-30' }, 'dateEncountered must be a date such as 2030-01-31, and not in the future.'],
    [{ content: 'x'.repeat(50_001) }, 'content may have at most 50000 characters.'],
  ])('a report with a fault is refused (%#)', async (fields, detail) => {
    const form = { type: 'phishing', content: SCAM, consent: true, ...fields };
    expect(await new Visitor(api.url).send('POST /api/reports', form)).toMatchObject({ status: 400, body: { detail } });
  });

  test('what is kept is what the preview showed, and the public sees none of it', async () => {
    const content = `Dear Rosalind Ferreira, your quokka licence 88412907 lapses. Mail rosalind@example.org, call (202) 555-0171 or see https://pay.quokka-licence.com/r?token=s3cr3t and https://www.paypal.com/signin \0\ud800`;
    const guest = new Visitor(api.url);
    const preview = await guest.ok('POST /api/reports/preview', { content });
    expect(preview.items).toEqual(['pay[.]quokka-licence[.]com', 'quokka-licence[.]com', '+12025550171']);
    const form = {
      type: 'Other',
      content,
      consent: true,
      dateEncountered: '2024-02-29',
      additionalInfo: 'My card is 4000 1234 5678 9010',
    };
    expect(await guest.ok('POST /api/reports', form)).toMatchObject({ success: true });

    const [campaign] = await findCampaigns(api, 'quokka');
    expect(campaign.latestReports).toMatchObject([{ content: preview.content, dateEncountered: '2024-02-29' }]);
    const stored = JSON.stringify([campaign, await query(api.databaseUrl, 'SELECT * FROM reports.reports')]);
    expect(stored).not.toMatch(/rosalind|88412907|s3cr3t|5678/i);
    expect(await guest.ok('GET /api/reports?search=quokka')).toEqual([]);
  });

  test('variants are grouped, also when they arrive together, and distinct reporters order the queue', async () => {
    const variant = (index) =>
      `Hi ${['Ann', 'Bartholomew', 'Chen'][index]}, your walrus enclosure permit has an unpaid balance of $${index + 3}.50. Settle it today to avoid a late penalty: https://permit-${'abc'[index]}.com/pay`;
    await times(3, (index) => report(api, variant(index)));
    const one = new Visitor(api.url);
    for (const index of [0, 0, 1, 2, 3]) {
      await report(
        api,
        `Congratulations, the walrus raffle has drawn your ticket for a holiday. Reply to arrange the handover via raffle-${index}.com`,
        one,
      );
    }
    expect(await findCampaigns(api, 'walrus')).toMatchObject([
      { reporters: 3, reports: 3, items: { length: 3 } },
      { reporters: 1, reports: 4 },
    ]);
  });

  test('a flood from one network stops at the limit, and leaves nothing behind', async () => {
    const { address } = new Visitor(api.url);
    const replies = await times(12, (index) =>
      new Visitor(api.url, address).send('POST /api/reports', {
        type: 'Fake Website',
        content: `flood-${index}.com`,
        consent: true,
      }),
    );
    const refused = replies.filter(({ status }) => status !== 200);
    expect(refused.map(({ body }) => body.code)).toEqual(Array(7).fill('too_many_attempts'));
    expect(Number(refused[0].headers.get('retry-after'))).toBeGreaterThan(0);
    expect(await findCampaigns(api, 'flood-')).toHaveLength(5);
  });

  test('feedback is kept once a scan, with the rating that the server gave', async () => {
    const give = (scanId, accurate) =>
      new Visitor(api.url).outcome('PUT /api/feedback', { scanId, accurate, riskLevel: 'medium' });
    const [high, low] = [await scan(api, SCAM), await scan(api, INNOCENT)];
    expect([await give(high.id, false), await give(high.id, true), await give(low.id, false)]).toEqual([
      'ok',
      'ok',
      'ok',
    ]);
    expect(await give(crypto.randomUUID(), true)).toBe('not_found');
    expect(await api.moderator.ok('GET /api/admin/feedback/tally')).toEqual({
      high: { right: 1, wrong: 0 },
      medium: { right: 0, wrong: 0 },
      low: { right: 0, wrong: 1 },
    });
    expect(await api.moderator.ok('GET /api/admin/feedback?answer=wrong&search=WINDOW')).toMatchObject([
      { scanId: low.id },
    ]);
  });

  test("nobody else can give feedback on a user's scan, which would copy its excerpt", async () => {
    const [owner, other] = [await register(api), await register(api)];
    const feedback = { scanId: (await owner.scan(INNOCENT)).body.id, accurate: true };
    expect(await other.outcome('PUT /api/feedback', feedback)).toBe('not_found');
    expect(await new Visitor(api.url).outcome('PUT /api/feedback', feedback)).toBe('not_found');
  });

  test("a user's reports and feedback are in their export, and go with their account", async () => {
    const member = await register(api);
    await report(api, 'https://narwhal-outlet.com', member);
    await member.ok('PUT /api/feedback', {
      scanId: (await member.scan(SCAM)).body.id,
      accurate: true,
      comment: 'A narwhal agrees',
    });
    expect(await member.ok('GET /api/account/export')).toMatchObject({
      reports: [{ content: 'narwhal-outlet[.]com' }],
      feedback: [{ comment: 'A narwhal agrees' }],
    });
    await member.ok('DELETE /api/account', { currentPassword: PASSWORD });
    await eventually(async () => expect(await findCampaigns(api, 'narwhal')).toEqual([]));
    expect(await api.moderator.ok('GET /api/admin/feedback?search=narwhal')).toEqual([]);
  });

  test('a report that was still under way when its account was deleted goes too', async () => {
    const member = await register(api);
    const [{ id }] = await query(api.databaseUrl, 'SELECT id FROM auth.users WHERE email = $1', [member.email]);
    await member.ok('DELETE /api/account', { currentPassword: PASSWORD });
    await eventually(async () =>
      expect(await query(api.databaseUrl, 'SELECT FROM reports.deleted_users WHERE id = $1', [id])).toHaveLength(1),
    );
    await report(api, 'https://dugong-outlet.com');
    await report(api, 'https://beluga-outlet.com');
    await query(api.databaseUrl, "UPDATE reports.reports SET user_id = $1 WHERE content LIKE 'dugong%'", [id]);

    const database = await openDatabase({ DATABASE_URL: api.databaseUrl, DATABASE_POOL_SIZE: 1 }, createLog('silent'));
    await eraseLateArrivals(database).finally(() => database.close());
    expect(await findCampaigns(api, 'dugong')).toEqual([]);
    expect(await findCampaigns(api, 'beluga')).toHaveLength(1);
  });
}
