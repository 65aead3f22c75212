import { adminStatsSchema } from '@scamsieve/contracts/admin/overview';
import { randomUUID } from 'node:crypto';
import { eventually, INNOCENT, SCAM, times, Visitor } from '../support/client.ts';
import { trialMember } from '../support/members.ts';
import { query } from '../support/postgres.ts';
import { storeScans } from './stored-scans.ts';

export function overview(api) {
  const stats = () => api.boss.ok('GET /api/admin/stats');
  let member;
  const shows = (expected) => eventually(async () => expect(await stats()).toMatchObject(expected));

  test('a new installation shows zeros, and nothing made up', async () => {
    const empty = await stats();
    expect(adminStatsSchema.isValidSync(empty, { strict: true })).toBe(true);
    expect(empty).toMatchObject({ totalScans: 0, scansThisWeek: 0, highRiskDetections: 0, recentHighRisk: [] });
    expect(empty.daily.map(({ low, medium, high }) => low + medium + high)).toEqual(Array(30).fill(0));
    expect(await new Visitor(api.url).ok('GET /api/live')).toEqual({
      ...{ totalScans: 0, totalThreats: 0, scansToday: 0, threatsToday: 0 },
      ...{ countries: [], latest: [] },
    });
  });

  test('each scan is counted once, a refused one never, and each active account once', async () => {
    member = await trialMember(api);
    const guest = new Visitor(api.url);
    await times(12, (index) => member.scan(index < 6 ? SCAM : INNOCENT));
    await times(3, () => member.scan(INNOCENT, { 'idempotency-key': 'the-same-each-time' }));
    await guest.scan(INNOCENT);
    expect((await guest.scan(SCAM)).status).toBe(429);
    await shows({ totalScans: 14, scansThisWeek: 14, highRiskDetections: 6 });
    const { activeUsers, recentHighRisk, daily } = await stats();
    expect(activeUsers).toMatchObject({ week: 1, month: 1 });
    expect(recentHighRisk.map(({ riskLevel }) => riskLevel)).toEqual(Array(5).fill('high'));
    expect(daily.at(-1).day).toBe(new Date().toISOString().slice(0, 10));
  });

  test('reports and feedback are counted too', async () => {
    await member.ok('POST /api/reports', { type: 'Phishing Email/Message', content: SCAM, consent: true });
    const [{ id: scanId }] = (await stats()).recentHighRisk;
    await member.ok('PUT /api/feedback', { scanId, accurate: false });
    await shows({
      totalReports: 1,
      reportsThisWeek: 1,
      pendingCampaigns: 1,
      feedback: { high: { right: 0, wrong: 1 } },
    });
  });

  test('older scans count towards their own day, and an account moves to the day of its last scan', async () => {
    const [returning, gone] = [randomUUID(), randomUUID()];
    await storeScans(api, 3, { daysAgo: 10, userId: returning });
    await storeScans(api, 2, { daysAgo: 40, userId: gone });
    await shows({ totalScans: 19, scansThisWeek: 14, activeUsers: { week: 1, month: 2 } });
    expect((await stats()).daily.at(-11)).toMatchObject({ low: 3, high: 0 });
    await storeScans(api, 1, { daysAgo: 2, userId: returning });
    await shows({ totalScans: 20, scansThisWeek: 15, activeUsers: { week: 2, month: 2 } });
  });

  test('an answer that changes a verdict moves its count, and the tallies agree with the scans', async () => {
    const member = await trialMember(api);
    const content = 'Hi Mum, I dropped my phone, this is my new number. Can you text me back?';
    const key = { 'idempotency-key': 'asked-and-answered' };
    const first = await member.ok('POST /api/scan', { content }, key);
    const levels = new Set([first.riskLevel]);
    for (const answer of ['yes', 'no']) {
      const answers = { [first.questions[0].id]: answer };
      levels.add((await member.ok('POST /api/scan', { content, answers }, key)).riskLevel);
      const [stored] = await query(
        api.databaseUrl,
        `SELECT ${['low', 'medium', 'high'].map((level) => `count(*) FILTER (WHERE risk_level = '${level}')::integer AS ${level}`).join()}
         FROM scan.scans WHERE (created_at AT TIME ZONE 'UTC')::date = (now() AT TIME ZONE 'UTC')::date`,
      );
      await eventually(async () => expect((await stats()).daily.at(-1)).toMatchObject(stored));
    }
    expect(levels.size).toBeGreaterThan(1);
    await shows({ totalScans: 21 });
  });
}
