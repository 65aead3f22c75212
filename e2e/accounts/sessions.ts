import {
  createLocalJWKSet,
  decodeJwt,
  decodeProtectedHeader,
  generateKeyPair,
  jwtVerify,
  SignJWT,
  UnsecuredJWT,
} from 'jose';
import { setTimeout as sleep } from 'node:timers/promises';
import { eventually, times, Visitor } from '../support/client.ts';
import { hasRole, isRefused, register, signIn } from '../support/members.ts';
import { query } from '../support/postgres.ts';

export function sessions(api) {
  const copyOf = ({ cookies }) => Object.assign(new Visitor(api.url), { cookies: { ...cookies } });
  const readKeys = () => new Visitor(api.url).ok('GET /.well-known/jwks.json');

  test('an access token is short-lived and verifies against the published keys', async () => {
    const member = await register(api);
    const keys = await readKeys();
    const { payload } = await jwtVerify(member.cookies.ss_access, createLocalJWKSet(keys));
    expect([payload.sub, payload.exp - payload.iat]).toEqual([member.id, 900]);
    for (const key of keys.keys) expect(key).not.toHaveProperty('d');
  });

  test('forged, unsigned and wrong-key tokens get 401, and are not taken for a guest', async () => {
    const real = (await register(api)).cookies.ss_access;
    const [header, , signature] = real.split('.');
    const { kid } = decodeProtectedHeader(real);
    const claims = { ...decodeJwt(real), rights: { premiumUntil: 9e15, trialUntil: 0, admin: true, timeZone: 'UTC' } };
    const { privateKey } = await generateKeyPair('ES256');
    const publicKey = Buffer.from(JSON.stringify((await readKeys()).keys[0]));
    const encode = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
    const tokens = [
      `${header}.${encode(claims)}.${signature}`,
      new UnsecuredJWT(claims).encode(),
      `${encode({ alg: 'none', kid })}.${encode(claims)}.`,
      await new SignJWT(claims).setProtectedHeader({ alg: 'ES256', kid }).sign(privateKey),
      await new SignJWT(claims).setProtectedHeader({ alg: 'ES256', kid: 'other' }).sign(privateKey),
      await new SignJWT(claims).setProtectedHeader({ alg: 'HS256', kid }).sign(publicKey),
      real.slice(0, -8),
      `${encode(null)}.x.y`,
      'ssk_unknown',
      '...',
    ];
    for (const token of tokens) {
      for (const headers of [{ authorization: `Bearer ${token}` }, { cookie: `ss_access=${token}` }]) {
        const { status, body } = await new Visitor(api.url).call('/api/scan/quota', { headers });
        expect([token, status, body.code]).toEqual([token, 401, 'invalid_token']);
      }
    }
  });

  test('two tabs that refresh together stay signed in, and a later reuse ends the session', async () => {
    const member = await register(api);
    const thief = copyOf(member);
    const tabs = [copyOf(member), copyOf(member)];
    await times(2, (index) => tabs[index].ok('POST /api/auth/refresh'));
    expect(tabs[0].cookies.ss_refresh).toBe(tabs[1].cookies.ss_refresh);
    expect(tabs[0].cookies.ss_refresh).not.toBe(member.cookies.ss_refresh);
    await hasRole(api, tabs[1], 'free');

    await sleep(3000);
    expect(await thief.outcome('POST /api/auth/refresh')).toBe('session_ended');
    await isRefused(api, tabs[0], 'session_ended');
    expect(await tabs[1].outcome('POST /api/auth/refresh')).toBe('session_ended');
  });

  test('signing out ends the session, for a kept token too', async () => {
    const member = await register(api);
    const kept = copyOf(member);
    await member.ok('POST /api/auth/logout');
    expect(await member.outcome('GET /api/auth/user')).toBe('sign_in_required');
    await isRefused(api, kept, 'session_ended');
  });

  test('a user sees their sessions, and ends one or all the others', async () => {
    const member = await register(api);
    const others = [await signIn(api, member.email), await signIn(api, member.email)];
    const { items } = await others[0].ok('GET /api/auth/sessions');
    expect(items.map(({ current }) => current)).toEqual([true, false, false]);
    await member.ok(`DELETE /api/auth/sessions/${items[0].id}`);
    await isRefused(api, others[0], 'session_ended');
    await hasRole(api, others[1], 'free');
    await member.ok('DELETE /api/auth/sessions');
    await isRefused(api, others[1], 'session_ended');
    await hasRole(api, member, 'free');
  });

  test('an old key is joined by a new one, and tokens stay good meanwhile', async () => {
    const member = await register(api);
    await query(api.databaseUrl, "UPDATE auth.signing_keys SET created_at = now() - interval '31 days'");
    await eventually(async () => expect((await readKeys()).keys).toHaveLength(2));
    await hasRole(api, member, 'free');
  });

  test('after the keys are replaced, old tokens fail and sessions go on with a refresh', async () => {
    const member = await register(api);
    await hasRole(api, member, 'free');
    const [{ kid }] = (await readKeys()).keys;
    expect(await api.admin(['rotate-keys'])).toMatchObject({ code: 0 });
    await eventually(async () => expect(JSON.stringify(await readKeys())).not.toContain(kid));
    await isRefused(api, member, 'invalid_token');
    await member.ok('POST /api/auth/refresh');
    await hasRole(api, member, 'free');
  });
}
