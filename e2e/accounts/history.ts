import { randomUUID } from 'node:crypto';
import { storeScans } from '../admin/stored-scans.ts';
import { INNOCENT, SCAM, Visitor } from '../support/client.ts';
import { register, trialMember } from '../support/members.ts';

const LINK = 'https://paypal.com.account-verify.top/login';

export function history(api) {
  const idOf = async (member, content, headers?) => (await member.scan(content, headers)).body.id;
  const listed = async (member, query = {}) =>
    (await member.ok(`GET /api/history?${new URLSearchParams(query)}`)).items.map(({ id }) => id);

  test('search, filters and labels narrow the list and its summary alike', async () => {
    const member = await trialMember(api);
    const scam = await idOf(member, SCAM);
    const link = await idOf(member, LINK);
    const chat = await idOf(member, 'Привет! Скидка 100% на обед, увидимся завтра.');
    await (await register(api)).scan(SCAM);
    await member.ok('PUT /api/labels', { scanId: scam, labels: [' Bank ', 'bank', 'From  Mum'] });
    expect(await member.ok('PUT /api/labels', { scanId: link, labels: ['BANK'] })).toEqual({ labels: ['Bank'] });

    for (const [query, ids] of [
      [{}, [chat, link, scam]],
      [{ riskLevel: 'high' }, [link, scam]],
      [{ riskLevel: 'high', contentType: 'link' }, [link]],
      [{ search: 'ПРИВЕТ' }, [chat]],
      [{ search: '%' }, [chat]],
      [{ search: LINK }, [link]],
      [{ search: 'account-verify[.]top' }, [link]],
      [{ search: 'from mum' }, [scam]],
      [{ label: 'bank' }, [link, scam]],
      [{ contentType: 'phone' }, []],
    ]) {
      const { totalScans } = await member.ok(`GET /api/history/summary?${new URLSearchParams(query)}`);
      expect({ query, ids: await listed(member, query), totalScans }).toEqual({ query, ids, totalScans: ids.length });
    }
    const { items } = await member.ok('GET /api/history?riskLevel=high');
    expect(await member.ok('GET /api/history/summary?riskLevel=high')).toMatchObject({
      highRisk: 2,
      averageConfidence: expect.closeTo((items[0].confidence + items[1].confidence) / 2, 2),
      labels: ['Bank', 'From Mum'],
    });
    expect(items[0].words).toBeUndefined();
    const [{ words }] = (await member.ok('GET /api/history?contentType=link&language=ru')).items;
    expect(JSON.stringify(words.redFlags) + words.analysis).toMatch(/^[^{]*\p{sc=Cyrillic}[^{]*$/u);
    expect(words.redFlags[0]).toContain('account-verify.top');
    expect(await member.outcome('GET /api/history?riskLevel=grave')).toBe('invalid_request');
    expect(await member.outcome('PUT /api/labels', { scanId: scam, labels: ['x'.repeat(31)] })).toBe('invalid_request');
    expect(await (await trialMember(api)).outcome('PUT /api/labels', { scanId: scam, labels: [] })).toBe('not_found');
  });

  test('the CSV has every page, in any script, with local times and no live formula', async () => {
    const member = await register(api);
    await member.ok('PATCH /api/account', { timeZone: 'Asia/Tokyo' });
    await member.ok('POST /api/auth/refresh', {});
    await storeScans(api, 501, { daysAgo: 1, userId: member.id });
    await storeScans(api, 1, { daysAgo: 0, userId: member.id, excerpt: '=1+1, "你好" مرحبا;@SUM(A1)', risk: 'high' });

    const response = await fetch(`${api.url}/api/history/export`, {
      headers: { cookie: `ss_access=${member.cookies.ss_access}` },
    });
    expect(response.headers.get('content-disposition')).toContain('scan-history.csv');
    const lines = Buffer.from(await response.arrayBuffer())
      .toString()
      .split('\r\n');
    expect(lines).toHaveLength(504);
    expect(lines[0]).toBe('\uFEFFDate,Content Type,Content,Risk Level,Confidence,Scam Type,Analysis');
    const [{ detectedAt, words }] = (await member.ok('GET /api/history?limit=1&language=en')).items;
    const inTokyo = new Date(Date.parse(detectedAt) + 9 * 3_600_000).toISOString().slice(0, 19).replace('T', ' ');
    expect(lines[1]).toBe(`${inTokyo},message,"'=1+1, ""你好"" مرحبا;'@SUM(A1)",high,50%,,${words.analysis}`);
    expect((await member.ok('GET /api/history/export?riskLevel=high')).split('\r\n')).toHaveLength(3);
  });

  test('deleting revokes the shares, and neither refunds a scan nor lets one earn twice', async () => {
    const member = await register(api);
    const other = await register(api);
    const key = { 'idempotency-key': 'once' };
    const [scam, innocent, others] = [
      await idOf(member, SCAM, key),
      await idOf(member, INNOCENT),
      await idOf(other, SCAM),
    ];
    const share = async (scanId) => `GET /api/shares/${(await member.ok('POST /api/shares', { scanId })).id}`;
    const shares = [await share(scam), await share(innocent)];
    const outcomes = () => Promise.all(shares.map((route) => other.outcome(route)));

    await member.ok(`DELETE /api/history/${scam}`, {});
    expect(await member.outcome(`DELETE /api/history/${scam}`, {})).toBe('ok');
    expect(await member.outcome(`DELETE /api/history/${randomUUID()}`, {})).toBe('not_found');
    expect([await listed(member), await outcomes(), await member.remaining()]).toEqual([
      [innocent],
      ['not_found', 'ok'],
      3,
    ]);

    await member.scan(SCAM, key);
    await member.ok('DELETE /api/history', {});
    expect([await listed(member), await outcomes(), await member.remaining()]).toEqual([
      [],
      ['not_found', 'not_found'],
      2,
    ]);
    expect(await member.ok('GET /api/score')).toMatchObject({ score: 7, totalScans: 2 });
    expect(await listed(other)).toEqual([others]);
  });

  test('the examples have the verdicts of a real scan, and cost nothing', async () => {
    const guest = new Visitor(api.url);
    const [{ content, result }] = (await guest.ok('GET /api/examples?language=de-AT')).items;
    expect(await guest.remaining()).toBe(1);
    const { score, redFlags } = (await guest.scan({ content, language: 'de' })).body;
    expect(result).toMatchObject({ score, redFlags, language: 'de' });
  });
}
