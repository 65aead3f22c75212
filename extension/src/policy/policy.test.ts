import { parseLinkModel } from '@scamsieve/engine/links/model/link-model';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { isPublicPage, serverOriginOf } from './addresses.ts';
import { checkAnchor, checkPage, levelOf } from './policy.ts';
import { scopeOf } from './scope.ts';

const model = parseLinkModel(readFileSync(new URL('../../../libs/engine/models/links.bin', import.meta.url)));

test.each([
  ['https://paypal-account-verify-7q.top/login', 'warning'],
  ['https://paypal.com.kestrel-7q.org/', 'warning'],
  [new URL('https://pаypal.com/').href, 'warning'],
  // No brand is imitated, so it is never more than a notice.
  ['https://secure-verify-account-7q.top/login', 'notice'],
  // A similar name alone.
  ['https://paypal-fans.org/', 'none'],
  ['https://www.paypal.com/signin', 'none'],
  ['https://quietmeadow.org/search?q=https://paypal-account-verify-7q.top/login', 'none'],
])('%s earns %s', (url, level) => expect(levelOf(checkPage(url, model))).toBe(level));

test("a link is marked when its text names a bank's site and it leads elsewhere", () => {
  const levelWith = (text) => levelOf(checkAnchor('https://kestrelbakery.org/a', text, model));
  expect([levelWith('Our shop'), levelWith('https://www.paypal.com/signin')]).toEqual(['none', 'notice']);
});

test.each([
  ['https://kestrelbakery.org/a', 'https://shop.kestrelbakery.org/b?c', true],
  ['https://kestrel.pages.dev/a', 'https://kestrel.pages.dev/b', true],
  ['https://kestrel.pages.dev/', 'https://heron.pages.dev/', false],
  ['https://sites.google.com/view/kestrel?from=mail', 'https://sites.google.com/view/kestrel/about', true],
  ['https://sites.google.com/view/kestrel', 'https://sites.google.com/view/heron', false],
  ['https://www.google.com/', 'https://sites.google.com/view/heron', false],
  ['https://kestrelbakery.org/', 'https://kestrelbakery.org/out?url=https://paypal-account-verify-7q.top/', false],
])('trusting %s covers a link to %s: %s', (trusted, link, isCovered) => {
  const { site } = scopeOf(checkPage(trusted, model));
  expect(scopeOf(checkAnchor(link, '', model)).trustedBy.includes(site)).toBe(isCovered);
});

test.each([
  'chrome://settings',
  'about:blank',
  'file:///home/ann/paypal-login.html',
  'view-source:https://example.org',
  'http://localhost:3000/',
  'http://wiki/',
  'http://wiki./',
  'https://paypal-login.corp/',
  'https://printer.local/',
  'http://192.168.1.1/login',
  'http://0x7f.1/',
  'http://100.100.1.1/',
  'http://[fd00::1]/',
  'http://[::ffff:10.0.0.1]/',
  undefined,
])('%s is left alone', (url) => expect(isPublicPage(url)).toBe(false));

test.each([
  [' Scam.Example.org/profile ', 'https://scam.example.org'],
  ['localhost:3000', 'http://localhost:3000'],
  ['http://192.168.1.9:3000/', 'http://192.168.1.9:3000'],
  ['http://scam.example.org', undefined],
  ['ftp://scam.example.org', undefined],
  ['two words', undefined],
  ['', undefined],
])('the server %j is %s', (typed, origin) => expect(serverOriginOf(typed)).toBe(origin));

test('no address makes the policy throw', () => {
  const url = fc.oneof(fc.webUrl({ withQueryParameters: true, withFragments: true }), fc.string());
  const property = fc.property(url, (address) => {
    const level = isPublicPage(address) ? levelOf(checkPage(address, model)) : 'none';
    expect(['none', 'notice', 'warning']).toContain(level);
  });
  fc.assert(property, { seed: 8 });
});
