import { SERVICE_NAMES } from '@scamsieve/contracts/admin/upkeep';
import { randomUUID } from 'node:crypto';
import { eventually } from '../support/client.ts';
import { query } from '../support/postgres.ts';
import { auditLog } from './settings.ts';

const stateOf = async (api, name) =>
  (await api.boss.ok('GET /api/admin/health')).find(({ service }) => service === name).state;

export function upkeep(api) {
  test('every service answers, and its queues run empty', () =>
    eventually(async () =>
      expect(await api.boss.ok('GET /api/admin/health')).toMatchObject(
        SERVICE_NAMES.map((service) => ({ service, state: { outbox: 0, incoming: 0, deadLetterCount: 0 } })),
      ),
    ));

  test('an event that failed is replayed once its cause is mended', async () => {
    await query(
      api.databaseUrl,
      "ALTER TABLE auth.audit_log ADD CONSTRAINT fault CHECK (action <> 'quotas.changed') NOT VALID",
    );
    await api.boss.ok('PUT /api/admin/quotas', { freeDaily: 77 });
    await eventually(async () => expect((await stateOf(api, 'auth')).deadLetterCount).toBe(1));
    const [{ id, reason }] = (await stateOf(api, 'auth')).deadLetters;
    expect(reason).toContain('fault');
    const replay = () => api.boss.outcome(`POST /api/admin/dead-letters/auth/${id}/replay`);
    expect(await replay()).toBe('replay_failed');
    await query(api.databaseUrl, 'ALTER TABLE auth.audit_log DROP CONSTRAINT fault');
    expect([await replay(), await replay()]).toEqual(['ok', 'not_found']);
    expect((await auditLog(api, 'quotas'))[0].detail.freeDaily).toBe(77);
    await eventually(async () => expect(await auditLog(api, id)).toMatchObject([{ action: 'dead_letter.replayed' }]));
  });

  test.each(SERVICE_NAMES)('%s lists an unreadable event without its body, and can discard it', async (service) => {
    const id = randomUUID();
    await query(api.databaseUrl, `INSERT INTO ${service}.dead_letters VALUES ($1, 'topic', 'Not JSON', 'Unreadable')`, [
      id,
    ]);
    expect((await stateOf(api, service)).deadLetters).toEqual([
      { id, topic: 'topic', reason: 'Unreadable', failedAt: expect.any(String) },
    ]);
    expect(await api.boss.outcome(`POST /api/admin/dead-letters/${service}/${id}/replay`)).toBe('replay_failed');
    await api.boss.ok(`DELETE /api/admin/dead-letters/${service}/${id}`);
    expect((await stateOf(api, service)).deadLetterCount).toBe(0);
    await eventually(async () =>
      expect(await auditLog(api, id)).toMatchObject([{ action: 'dead_letter.discarded', target: `${service}/${id}` }]),
    );
  });
}

export function upkeepOnCluster(api) {
  test('a service that is down is shown as down, beside the others', async () => {
    await api.cluster.server('reports-1').stop();
    const health = await api.boss.ok('GET /api/admin/health');
    expect(health.filter(({ state }) => !state).map(({ service }) => service)).toEqual(['reports']);
    expect(await api.boss.ok('GET /api/admin/stats')).toMatchObject({
      totalScans: expect.any(Number),
      totalReports: null,
      feedback: null,
    });
  });
}
