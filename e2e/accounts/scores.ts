import { storeScans } from '../admin/stored-scans.ts';
import { eventually, INNOCENT, SCAM, times, Visitor } from '../support/client.ts';
import { newAdmin, register, trialMember } from '../support/members.ts';
import { query } from '../support/postgres.ts';

export function scores(api) {
  const scoreOf = (member) => member.ok('GET /api/score');

  test('each content earns once, however it is written and however many arrive together', async () => {
    const member = await trialMember(api);
    expect(await scoreOf(member)).toMatchObject({ score: 0, level: 'Bronze', streak: 0, titles: [], nextLevelXp: 30 });
    await times(6, (index) => member.scan([SCAM, SCAM.toUpperCase(), ` ${SCAM.replaceAll(' ', '  ')}\n`][index % 3]));
    await member.scan(INNOCENT);
    const earned = {
      totalScans: 2,
      blockedThreats: 1,
      safeScans: 1,
      premiumScans: 2,
      streak: 1,
      titles: ['Sharp Eye'],
    };
    expect(await scoreOf(member)).toMatchObject({ ...earned, score: 5 + 2 + 2 * 3 });
  });

  test('an answer that changes the verdict changes what the scan earned', async () => {
    const member = await register(api);
    const [content, key] = ['Hi Mum, this is my new number, my phone broke.', { 'idempotency-key': 'asked' }];
    const { questions } = (await member.scan(content, key)).body;
    const levels = [];
    for (const answer of ['yes', 'no']) {
      const { riskLevel } = (await member.scan({ content, answers: { [questions[0].id]: answer } }, key)).body;
      levels.push(riskLevel);
      expect(await scoreOf(member)).toMatchObject({ totalScans: 1, score: { low: 2, medium: 0, high: 5 }[riskLevel] });
    }
    expect(levels[0]).not.toBe(levels[1]);
  });

  test("a streak counts the user's own days, and its bonus leaves the leaderboard when it ends", async () => {
    const member = await register(api);
    for (const daysAgo of [9, 8, 7, 6, 3, 2, 1]) await storeScans(api, 1, { daysAgo, userId: member.id });
    await member.ok('PUT /api/leaderboard', { nickname: 'Daily' });
    expect(await scoreOf(member)).toMatchObject({ streak: 3, bestStreak: 4, score: 14 + 6, titles: ['Safe Seeker'] });
    await query(
      api.databaseUrl,
      "UPDATE scan.scores SET streak_ends_at = now() - interval '1 second' WHERE user_id = $1",
      [member.id],
    );
    expect(await scoreOf(member)).toMatchObject({ streak: 0, score: 14 });
    await eventually(async () =>
      expect((await member.ok('GET /api/leaderboard')).items).toMatchObject([{ score: 14 }]),
    );
    await member.ok('DELETE /api/leaderboard', {});

    // One day in UTC, and two in Tokyo.
    const traveller = await register(api);
    await query(
      api.databaseUrl,
      `INSERT INTO scan.score_changes SELECT $1, gen_random_uuid(), gen_random_uuid(), 1, 'low', false, at, 'Asia/Tokyo'
       FROM unnest('{2026-03-01 14:59Z, 2026-03-01 15:00Z}'::timestamptz[]) AS at`,
      [traveller.id],
    );
    expect(await scoreOf(traveller)).toMatchObject({ bestStreak: 2 });
  });

  test('the leaderboard has the top five of those who joined, and the caller below them', async () => {
    const [member, hidden] = [await register(api), await register(api)];
    await storeScans(api, 30, { daysAgo: 0, userId: hidden.id, risk: 'high' });
    expect(await scoreOf(hidden)).toMatchObject({ score: 100, level: 'Platinum', nickname: null });
    await query(
      api.databaseUrl,
      `INSERT INTO scan.scores (user_id, score, nickname, nickname_key)
       SELECT gen_random_uuid(), score, 'Rival' || n, 'rival' || n FROM unnest('{90,60,60,30,20,10}'::int[]) WITH ORDINALITY AS r (score, n)`,
    );
    await member.scan(SCAM);
    for (const [nickname, outcome] of [
      ['RIVAL-1', 'nickname_taken'],
      ['win.example', 'invalid_nickname'],
      ['', 'invalid_nickname'],
      [' Abuela  María ', 'ok'],
    ]) {
      expect([nickname, await member.outcome('PUT /api/leaderboard', { nickname })]).toEqual([nickname, outcome]);
    }
    const { items } = await member.ok('GET /api/leaderboard');
    expect(items.map(({ rank }) => rank)).toEqual([1, 2, 2, 4, 5, 7]);
    expect(items.at(-1)).toEqual({ rank: 7, username: 'Abuela María', score: 5, level: 'Bronze', isCurrentUser: true });
    expect((await new Visitor(api.url).ok('GET /api/leaderboard')).items).toEqual(items.slice(0, 5));

    const admin = await newAdmin(api);
    await admin.ok('DELETE /api/admin/leaderboard', { nickname: 'abuela maría' });
    expect(await scoreOf(member)).toMatchObject({ nickname: null, score: 5 });
    expect(await member.outcome('PUT /api/leaderboard', { nickname: 'Again' })).toBe('nickname_barred');
  });
}
