import { eventually, times, Visitor } from '../support/client.ts';
import { readInbox } from '../support/inbox.ts';
import {
  isRefused,
  mailedToken,
  mailTo,
  newAddress,
  PASSWORD,
  register,
  signIn,
  verifiedMember,
} from '../support/members.ts';
import { query } from '../support/postgres.ts';

const NEW_PASSWORD = 'quiet harbour fennel 82';

export function mailedLinks(api) {
  const anyone = () => new Visitor(api.url);
  const resetToken = async (email) => {
    await anyone().ok('POST /api/auth/forgot-password', { email });
    return mailedToken(api, email, 'reset-password');
  };

  test('a verification link works once, in the language of the account', async () => {
    const member = await register(api, { language: 'de' });
    expect((await mailTo(api, member.email)).subject).toMatch(/E-Mail-Adresse/);
    const token = await mailedToken(api, member.email);
    const outcomes = await times(3, () => anyone().outcome('POST /api/auth/verify-email', { token }));
    expect(outcomes.sort()).toEqual(['link_expired', 'link_expired', 'ok']);
    expect((await member.ok('GET /api/auth/user')).emailVerified).toBe(true);
  });

  test('a link expires, and serves only its own purpose', async () => {
    const member = await register(api);
    const token = await mailedToken(api, member.email);
    expect(await anyone().outcome('POST /api/auth/reset-password', { token, password: NEW_PASSWORD })).toBe(
      'link_expired',
    );
    await query(api.databaseUrl, 'UPDATE auth.mailed_links SET expires_at = now() WHERE user_id = $1', [member.id]);
    expect(await anyone().outcome('POST /api/auth/verify-email', { token })).toBe('link_expired');
  });

  test('a reset ends every session, and a weak password does not use up the link', async () => {
    const member = await verifiedMember(api);
    const token = await resetToken(member.email);
    const reset = (password) => anyone().outcome('POST /api/auth/reset-password', { token, password });
    expect([await reset('qwerty123'), await reset(NEW_PASSWORD), await reset(NEW_PASSWORD)]).toEqual([
      'password_common',
      'ok',
      'link_expired',
    ]);
    await isRefused(api, member, 'session_ended');
    await expect(signIn(api, member.email)).rejects.toThrow('invalid_credentials');
    await signIn(api, member.email, NEW_PASSWORD);
    await mailTo(api, member.email, /password was changed/i);
  });

  test('a change of password needs the old one, and ends the other sessions', async () => {
    const member = await register(api);
    const other = await signIn(api, member.email);
    const change = (currentPassword) =>
      member.outcome('POST /api/auth/change-password', { currentPassword, password: NEW_PASSWORD });
    expect([await change(undefined), await change('not it'), await change(PASSWORD)]).toEqual([
      'wrong_password',
      'wrong_password',
      'ok',
    ]);
    await isRefused(api, other, 'session_ended');
    await member.ok('GET /api/auth/user');
  });

  test('a new address counts once it is confirmed, and the old one is told and loses its links', async () => {
    const member = await verifiedMember(api);
    const oldToken = await resetToken(member.email);
    const email = newAddress();
    await member.ok('POST /api/auth/change-email', { currentPassword: PASSWORD, email });
    expect((await member.ok('GET /api/auth/user')).email).toBe(member.email);
    await anyone().ok('POST /api/auth/verify-email', { token: await mailedToken(api, email) });
    expect(await member.ok('GET /api/auth/user')).toMatchObject({ email, emailVerified: true });
    await mailTo(api, member.email, new RegExp(email));
    expect(await anyone().outcome('POST /api/auth/reset-password', { token: oldToken, password: NEW_PASSWORD })).toBe(
      'link_expired',
    );
  });

  test('one recipient gets five reset mails an hour, whoever asks', async () => {
    const member = await register(api);
    await times(8, () => anyone().ok('POST /api/auth/forgot-password', { email: member.email }));
    const links = await query(
      api.databaseUrl,
      "SELECT FROM auth.mailed_links WHERE user_id = $1 AND purpose = 'reset_password'",
      [member.id],
    );
    expect(links).toHaveLength(5);
    await eventually(async () => expect(await readInbox(api.gatewayUrls[0], member.email)).toHaveLength(1 + 5));
  });

  test('past the cap, an owner whose links have all expired still gets one', async () => {
    const member = await register(api);
    const ask = () => times(6, () => anyone().ok('POST /api/auth/forgot-password', { email: member.email }));
    await ask();
    await query(api.databaseUrl, 'UPDATE auth.mailed_links SET expires_at = now() WHERE user_id = $1', [member.id]);
    await ask();
    const working = 'SELECT FROM auth.mailed_links WHERE user_id = $1 AND expires_at > now()';
    expect(await query(api.databaseUrl, working, [member.id])).toHaveLength(1);
    await eventually(async () => expect(await readInbox(api.gatewayUrls[0], member.email)).toHaveLength(1 + 5 + 1));
  });
}
