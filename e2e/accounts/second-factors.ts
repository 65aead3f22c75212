import { TOTP } from 'otpauth';
import { times, Visitor } from '../support/client.ts';
import { mailTo, PASSWORD, register, signIn, verifiedMember } from '../support/members.ts';

export const totpCode = (secret, steps = 0) =>
  new TOTP({ secret }).generate({ timestamp: Date.now() + steps * 30_000 });

export async function enrolTotp(member) {
  const { id, totp } = await member.ok('POST /api/auth/factors', { type: 'totp', currentPassword: PASSWORD });
  const usedCode = totpCode(totp.secret);
  const { recoveryCodes } = await member.ok(`POST /api/auth/factors/${id}/verify`, { code: usedCode });
  return { factorId: id, ...totp, usedCode, recoveryCodes };
}

export function secondFactors(api) {
  const VERIFY = 'POST /api/auth/second-step/verify';
  async function halfway({ email }) {
    const visitor = new Visitor(api.url);
    expect(await visitor.outcome('POST /api/auth/login', { email, password: PASSWORD })).toBe('second_factor_required');
    expect(await visitor.outcome('GET /api/auth/user')).toBe('sign_in_required');
    return visitor;
  }

  test('with TOTP, a sign-in needs a code, and each code works once', async () => {
    const member = await verifiedMember(api);
    const { factorId, secret, qrCode, usedCode } = await enrolTotp(member);
    expect(qrCode).toMatch(/^data:image\//);
    const visitor = await halfway(member);
    expect((await visitor.ok('GET /api/auth/second-step')).items).toMatchObject([{ id: factorId, type: 'totp' }]);
    expect(await visitor.outcome(VERIFY, { factorId, code: usedCode })).toBe('wrong_code');
    const code = totpCode(secret, 1);
    expect(await new Visitor(api.url).outcome(VERIFY, { factorId, code })).toBe('sign_in_required');
    await visitor.ok(VERIFY, { factorId, code: `${code.slice(0, 3)} ${code.slice(3)}` });
    expect(await visitor.ok('GET /api/auth/user')).toMatchObject({ id: member.id, hasSecondFactor: true });

    expect(await member.outcome(`DELETE /api/auth/factors/${factorId}`, {})).toBe('wrong_password');
    await member.ok(`DELETE /api/auth/factors/${factorId}`, { currentPassword: PASSWORD });
    await signIn(api, member.email);
  });

  test('guessed codes are throttled, and a recovery code still lets the owner in, once', async () => {
    const member = await verifiedMember(api);
    const { factorId, secret, recoveryCodes } = await enrolTotp(member);
    const visitor = await halfway(member);
    await times(12, () => visitor.send(VERIFY, { factorId, code: '12345' }));
    expect(await visitor.outcome(VERIFY, { factorId, code: totpCode(secret, 1) })).toBe('too_many_attempts');
    await visitor.ok(VERIFY, { code: recoveryCodes[0].toUpperCase() });
    expect(await (await halfway(member)).outcome(VERIFY, { code: recoveryCodes[0] })).toBe('wrong_code');
    expect((await member.ok('GET /api/auth/factors')).recoveryCodesLeft).toBe(recoveryCodes.length - 1);
  });

  test('a phone gets its codes by text, five an hour, which no stranger can use up', async () => {
    const member = await verifiedMember(api);
    const enrol = (phone) => member.send('POST /api/auth/factors', { type: 'phone', phone, currentPassword: PASSWORD });
    expect((await enrol('+1 900 555 0100')).body.code).toBe('invalid_phone');
    const { id: factorId } = (await enrol('(202) 555-0143')).body;
    const textedCode = async (unlike = 'none') =>
      /\d{6}/.exec((await mailTo(api, '+12025550143', new RegExp(`^(?![^]*${unlike})[^]*\\d{6}`))).text)[0];
    await member.ok(`POST /api/auth/factors/${factorId}/challenge`);
    const first = await textedCode();
    await member.ok(`POST /api/auth/factors/${factorId}/verify`, { code: first });

    const visitor = await halfway(member);
    await visitor.ok('POST /api/auth/second-step/challenge', { factorId });
    await visitor.ok(VERIFY, { factorId, code: await textedCode(first) });

    const stranger = await verifiedMember(api);
    const { id } = await stranger.ok('POST /api/auth/factors', {
      type: 'phone',
      phone: '+12025550143',
      currentPassword: PASSWORD,
    });
    expect(await times(5, () => stranger.outcome(`POST /api/auth/factors/${id}/challenge`))).toContain(
      'too_many_attempts',
    );
    const outcomes = await times(5, () => member.outcome(`POST /api/auth/factors/${factorId}/challenge`));
    expect(outcomes.filter((outcome) => outcome === 'ok')).toHaveLength(4);
  });

  test("a stranger who registered someone's address cannot lock it with a factor", async () => {
    const stranger = await register(api);
    expect(await stranger.outcome('POST /api/auth/factors', { type: 'totp', currentPassword: PASSWORD })).toBe(
      'email_not_verified',
    );
  });
}
