import { SCAN_SEARCH_WINDOW } from '@scamsieve/contracts/admin/overview';
import { SCAM, Visitor } from '../support/client.ts';
import { query } from '../support/postgres.ts';
import { storeScans } from './stored-scans.ts';

export function scanList(api) {
  /** The ids on each page, to the end. */
  async function pages(parameters) {
    const found = [];
    for (let cursor = ''; cursor !== null;) {
      const { body, headers } = await api.boss.call(
        `/api/admin/scans?${new URLSearchParams({ ...parameters, cursor })}`,
      );
      found.push(body.map(({ id }) => id));
      cursor = headers.get('next-cursor');
    }
    return found;
  }
  const stored = async (condition) =>
    (
      await query(api.databaseUrl, `SELECT id FROM scan.scans WHERE ${condition} ORDER BY created_at DESC, id DESC`)
    ).map(({ id }) => id);

  test('it is a plain array of redacted scans, newest first, that names no user', async () => {
    const { body: result } = await new Visitor(api.url).scan(`Card 4111 1111 1111 1111. ${SCAM}`);
    const [newest] = await api.boss.ok('GET /api/admin/scans?limit=50');
    expect(newest).toMatchObject({ id: result.id, riskLevel: 'high', confidence: Math.round(result.confidence * 100) });
    expect(JSON.stringify(newest)).not.toMatch(/4111 1111|user/i);
    expect(await pages({ search: ` ${result.id.toUpperCase()}` })).toEqual([[result.id]]);
  });

  test('paging skips and repeats nothing, under any filter, among scans of the same instant too', async () => {
    await storeScans(api, 9, { daysAgo: 1, risk: 'medium', type: 'phone', excerpt: '100%_Sure \\ "' });
    const yesterday = new Date(Date.now() - 86_400_000).toISOString().slice(0, 10);
    const cases = [
      [{}, 'true'],
      [{ riskLevel: 'high' }, "risk_level = 'high'"],
      [{ riskLevel: 'medium', contentType: 'phone' }, "content_type = 'phone'"],
      [{ search: '%_sURE \\' }, "content_type = 'phone'"],
      [{ search: '%' }, "content_type = 'phone'"],
      [{ until: yesterday }, "engine_version = 'test'"],
    ];
    for (const [filter, condition] of cases) {
      expect([filter, (await pages({ ...filter, limit: 4 })).flat()]).toEqual([filter, await stored(condition)]);
    }
  });

  test('a search goes on past the scans that one request looks through', async () => {
    await storeScans(api, SCAN_SEARCH_WINDOW, { daysAgo: 3 });
    const [{ id }] = await storeScans(api, 1, { daysAgo: 4, excerpt: 'A needle' });
    expect(await pages({ search: 'needle' })).toEqual([[], [id]]);
  });

  test.each([
    'limit=0',
    'limit=101',
    'cursor=1',
    'riskLevel=dire',
    'until=2027-02-30',
    'until=2027-13-01',
    'until=soon',
  ])('%s is refused by name', async (parameter) => {
    const { status, body } = await api.boss.call(`/api/admin/scans?${parameter}`);
    expect([status, body.errors[0].field]).toEqual([400, parameter.split('=')[0]]);
  });
}
