import { randomUUID } from 'node:crypto';
import { Visitor } from '../support/client.ts';
import { newAddress, register, verifiedMember } from '../support/members.ts';
import { enrolTotp } from './second-factors.ts';

/** Follows the provider's redirects as a browser would, and returns the path that it sends the browser back to. */
export async function visitProvider(api, visitor, person) {
  api.provider.person = person;
  const browser = new Visitor('');
  let address = (await visitor.call('/api/auth/oidc/local?language=fr')).headers.get('location');
  while (address.startsWith(api.provider.issuer)) {
    address = new URL((await browser.call(address)).headers.get('location'), address).href;
  }
  return address.replace(api.url, '');
}

export function openIdConnect(api) {
  const personWith = (email, claims = {}) => ({ sub: randomUUID(), email, email_verified: true, ...claims });

  async function signInAs(person) {
    const visitor = new Visitor(api.url);
    const page = (await visitor.call(await visitProvider(api, visitor, person))).headers.get('location');
    return { page, user: (await visitor.call('/api/auth/user')).body };
  }

  test('a first sign-in makes a verified account, and later ones find it though the address changes', async () => {
    expect((await new Visitor(api.url).ok('GET /api/auth/options')).providers).toEqual([
      { id: 'local', name: 'Local' },
    ]);
    const person = personWith(newAddress(), { name: 'Noor Haddad' });
    const { user } = await signInAs(person);
    expect(user).toMatchObject({
      email: person.email,
      fullName: person.name,
      language: 'fr',
      emailVerified: true,
      hasPassword: false,
    });
    expect((await signInAs({ ...person, email: newAddress() })).user.id).toBe(user.id);
  });

  test('an account is joined only when both sides have verified the address', async () => {
    const member = await verifiedMember(api);
    const refused = (code) => ({ page: `/auth?error=${code}`, user: { code: 'sign_in_required' } });
    expect(await signInAs(personWith(member.email, { email_verified: false }))).toMatchObject(
      refused('email_not_verified'),
    );
    expect(await signInAs(personWith((await register(api)).email))).toMatchObject(refused('email_taken'));
    expect((await signInAs(personWith(member.email))).user.id).toBe(member.id);
  });

  test('a second factor is still asked for', async () => {
    const member = await verifiedMember(api);
    await enrolTotp(member);
    expect(await signInAs(personWith(member.email))).toMatchObject({
      page: '/auth?step=second',
      user: { status: 401 },
    });
  });

  test("the provider's answer is of no use in another browser", async () => {
    const callback = await visitProvider(api, new Visitor(api.url), personWith(newAddress()));
    const other = new Visitor(api.url);
    expect((await other.call(callback)).headers.get('location')).toBe('/auth?error=sign_in_required');
    await other.call('/api/auth/oidc/local');
    expect((await other.call(callback)).headers.get('location')).toBe('/auth?error=provider_failed');
  });
}
