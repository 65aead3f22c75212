import { INNOCENT, times, Visitor } from '../support/client.ts';
import { newAddress, PASSWORD, register, signIn } from '../support/members.ts';
import { query } from '../support/postgres.ts';

export function signingIn(api) {
  const logIn = (email, password, visitor = new Visitor(api.url)) =>
    visitor.send('POST /api/auth/login', { email, password });

  test("the spec's payload makes a free account that can scan at once, whatever else it claims", async () => {
    const visitor = new Visitor(api.url);
    const email = newAddress();
    const { body, headers } = await visitor.send('POST /api/auth/register', {
      ...{ email, password: PASSWORD, confirmPassword: PASSWORD, agree: true, plan: 'premium' },
      ...{ fullName: ' Ines  Okafor ', country: 'United States' },
      ...{ isAdmin: true, role: 'premium', emailVerified: true, grantedPlan: 'pro', userId: 'x' },
    });
    const user = { email, fullName: 'Ines Okafor', country: 'US', role: 'free', isAdmin: false, emailVerified: false };
    expect(body).toMatchObject(user);
    for (const cookie of headers.getSetCookie()) expect(cookie).toMatch(/; HttpOnly; SameSite=Lax/);
    expect(await visitor.ok('POST /api/auth/sync-user', { email: 'else@example.org', supabaseId: 'x' })).toMatchObject(
      user,
    );
    await visitor.scan({ content: INNOCENT, role: 'premium', userId: 'x' });
    expect(await visitor.ok('GET /api/scan/quota')).toMatchObject({ role: 'free', limit: 5, remaining: 4 });

    const [{ hash }] = await query(api.databaseUrl, 'SELECT password_hash AS hash FROM auth.users WHERE email = $1', [
      email,
    ]);
    expect(hash).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,/);
  });

  test.each([
    [{ email: 'nobody' }, 'email', 'Invalid email address'],
    [{ email: 'a@example.org\r\nBcc: b@example.org' }, 'email', 'Invalid email address'],
    [{ password: 'short' }, 'password', 'Password must be at least 6 characters'],
    [{ password: 'password1' }, 'password', 'It is a common password, or close to one.'],
    [{ confirmPassword: 'something else' }, 'confirmPassword', 'Passwords do not match'],
    [{ fullName: 'A' }, 'fullName', 'Full name must be at least 2 characters'],
    [{ agree: false }, 'agree', 'You must agree to the terms and conditions'],
  ])('%j is refused beside its field', async (fields, field, message) => {
    const form = { email: newAddress(), password: PASSWORD, ...fields };
    const { status, body } = await new Visitor(api.url).send('POST /api/auth/register', form);
    expect(status).toBe(400);
    expect(body.errors).toContainEqual(expect.objectContaining({ field, message }));
  });

  test('case, spaces and a race make no second account', async () => {
    const email = newAddress();
    const spellings = [email, ` ${email.toUpperCase()} `, `${email}\n`];
    const outcomes = await times(3, (index) =>
      new Visitor(api.url).outcome('POST /api/auth/register', { email: spellings[index], password: PASSWORD }),
    );
    expect(outcomes.sort()).toEqual(['email_taken', 'email_taken', 'ok']);
    expect((await logIn(spellings[1], PASSWORD)).body.email).toBe(email);
  });

  test('sign-in and reset answer alike for an address with and without an account', async () => {
    const answersFor = async (email) =>
      [
        await logIn(email, 'wrong password'),
        await new Visitor(api.url).send('POST /api/auth/forgot-password', { email }),
      ].map(({ status, body: { requestId, ...body } }) => ({ status, body }));
    const known = await answersFor((await register(api)).email);
    expect(known.map(({ status }) => status)).toEqual([401, 200]);
    expect(await answersFor(newAddress())).toEqual(known);
  });

  test('guesses are throttled, from one network or many, and the owner still gets in', async () => {
    const owner = await register(api);
    const stranger = new Visitor(api.url);
    const guesses = await times(14, (index) => logIn(owner.email, `guess number ${index}`, stranger));
    expect(guesses.filter(({ status }) => status === 401).length).toBeLessThanOrEqual(10);
    expect((await logIn(owner.email, PASSWORD, stranger)).body.code).toBe('too_many_attempts');
    await signIn(api, owner.email);

    for (let round = 0; round < 10; round++) await times(5, () => logIn(owner.email, 'another guess'));
    expect((await logIn(owner.email, PASSWORD)).status).toBe(429);
    await owner.ok('POST /api/auth/logout');
    expect((await logIn(owner.email, PASSWORD, owner)).status).toBe(200);
  });
}
