import { times, Visitor } from '../../support/client.ts';

export function usageCounts(api) {
  test('events add up, and a batch with an unknown name or too many counts nothing', async () => {
    const send = (events) => new Visitor(api.url).outcome('POST /api/analytics', { events });
    await times(4, (index) => send(index % 2 ? ['scan_started', 'admin_view'] : ['admin_view', 'admin_view']));
    for (const events of [['admin_view', 'other'], Array(21).fill('admin_view'), [], 'admin_view'])
      expect(await send(events)).toBe('invalid_request');
    const counts = await api.boss.ok('GET /api/admin/analytics');
    expect(counts).toHaveLength(10);
    expect(counts.filter(({ total }) => total > 0)).toEqual([
      { event: 'scan_started', today: 2, week: 2, month: 2, total: 2 },
      { event: 'admin_view', today: 6, week: 6, month: 6, total: 6 },
    ]);
  });
}
