import { Redis } from 'ioredis';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually, INNOCENT, times, Visitor } from '../support/client.ts';
import { mailedToken, PASSWORD, register, signIn, trialMember } from '../support/members.ts';
import { enrolTotp } from './second-factors.ts';

export function onlyOnCluster(api) {
  async function readRedis(url) {
    const redis = new Redis(url);
    // Without compression, a dump holds its strings as they are.
    await redis.config('SET', 'rdbcompression', 'no');
    const keys = await redis.keys('*');
    const dumps = await Promise.all(keys.map((key) => redis.dumpBuffer(key)));
    redis.disconnect();
    return [...keys, ...dumps.map((dump) => dump?.toString('latin1'))].join('\n');
  }

  test("no password, token or pasted text can be read in Kafka's log, in Redis or in a service's log", async () => {
    const member = await trialMember(api);
    const { key } = await member.ok('POST /api/auth/api-keys', { name: 'Secret' });
    const other = await signIn(api, member.email);
    await other.ok('POST /api/auth/refresh');
    const { secret, recoveryCodes } = await enrolTotp(member);
    await new Visitor(api.url).ok('POST /api/auth/forgot-password', { email: member.email });
    await new Visitor(api.url).ok('POST /api/scan', { content: INNOCENT }, { authorization: `Bearer ${key}` });
    const secrets = [
      ...[PASSWORD, key, secret, ...recoveryCodes, member.email, 'table by the window', '$argon2id$'],
      ...[member, other].flatMap(({ cookies }) => Object.values(cookies)),
      ...[await mailedToken(api, member.email), await mailedToken(api, member.email, 'reset-password')],
    ];

    const files = readdirSync(join(api.folder, 'kafka'), { recursive: true, withFileTypes: true }).filter(({ name }) =>
      name.endsWith('.log'),
    );
    const kafka = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1')).join('');
    const { REDIS_CACHE_URL, REDIS_JOBS_URL } = api.cluster.settings;
    const redis = (await readRedis(REDIS_CACHE_URL)) + (await readRedis(REDIS_JOBS_URL));
    const places = [
      [kafka, member.id],
      [redis, 'verdict:'],
      [api.logs(), '/api/auth/login'],
    ];
    for (const [place, readable] of places) {
      expect([readable, ...secrets].filter((text) => place.includes(text))).toEqual([readable]);
    }
  });

  test('restarting Redis gives back no quota', async () => {
    const member = await register(api);
    await times(5, () => member.scan(INNOCENT));
    await api.cluster.server('redis-cache').stop('SIGKILL');
    expect((await member.scan(INNOCENT)).body.code).toBe('daily_quota_exceeded');
    await api.cluster.start();
    expect((await member.scan(INNOCENT)).body.code).toBe('daily_quota_exceeded');
  });

  test('while auth is down, users and keys go on scanning, at a restarted gateway too', async () => {
    const member = await trialMember(api);
    const { key } = await member.ok('POST /api/auth/api-keys', { name: 'Outage' });
    const ended = await signIn(api, member.email);
    await member.ok('DELETE /api/auth/sessions');
    await api.cluster.server('auth-1').stop();
    await api.cluster.server('gateway-1').stop();
    await api.cluster.server('gateway-1').start();
    const scanWith = (cookies, headers = {}) =>
      Object.assign(new Visitor(api.gatewayUrls[0]), { cookies }).outcome(
        'POST /api/scan',
        { content: INNOCENT },
        headers,
      );
    expect(await scanWith(member.cookies)).toBe('ok');
    expect(await scanWith({}, { authorization: `Bearer ${key}` })).toBe('ok');
    expect(await scanWith(ended.cookies)).toBe('session_ended');
    await api.cluster.start();
    await eventually(() => signIn(api, member.email));
  }, 180_000);
}
