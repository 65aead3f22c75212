import { operatorSettings } from '@scamsieve/platform/operator';
import { readSettings } from '@scamsieve/platform/settings';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { manifestOf } from './manifest.ts';
import { Pages } from './pages.ts';

const read = (path) => readFileSync(new URL(`../../../../frontend/${path}`, import.meta.url));

const pages = new Pages(read('index.html').toString(), {
  routes: ['/', '/appeal/:id', '/admin/:tab?/:section?', '/scamsieve-pro'],
  pages: [
    { path: '/scamsieve-pro', title: '{{product}} Pro', description: 'Of {{product}}.', html: '<h1>{{product}}</h1>' },
  ],
});
const render = (path, name = 'ScamSieve') => pages.render(path, { name, origin: 'https://site.example' });

test.each([
  ['/', 200],
  ['/Scamsieve-PRO//', 200],
  ['/appeal/1', 200],
  ['/appeal', 404],
  ['/appeal/1/2', 404],
  ['/admin', 200],
  ['/admin/a/b', 200],
  ['/admin/a/b/c', 404],
  ['/other-pro', 404],
])('%s answers %i', (path, status) => {
  expect(render(path).status).toBe(status);
});

test.each([
  ['Fraud Watch!', '/fraud-watch-pro'],
  ['Стоп Обман', '/стоп-обман-pro'],
  ['***', '/scamsieve-pro'],
])('a site named %s has %s, and the default path leads crawlers to it', (name, path) => {
  const address = encodeURI(`https://site.example${path}`);
  expect(render(path, name)).toEqual(render('/scamsieve-pro', name));
  expect(render(path, name).html).toContain(`<link rel="canonical" href="${address}" />`);
  expect(pages.addresses({ name, origin: 'https://site.example' })).toEqual([address]);
});

test('no name adds markup to a page', () => {
  const markup = (html) => html.replace(/[^<>"]/g, '');
  const name = fc.string({ unit: fc.constantFrom(...'<>"\'&$`/a é'), minLength: 1 });
  const property = fc.property(name, (given) => {
    for (const path of ['/scamsieve-pro', '/admin', '/missing'])
      expect(markup(render(path, given).html)).toBe(markup(render(path).html));
  });
  fc.assert(property, { seed: 1 });
});

test("the app takes the operator's name, and their logo only where it can serve as an icon", () => {
  const branding = { name: 'Fraud Watch', logo: '/branding/logo?v=2' };
  const square = read('public/icons/192.png');
  expect(manifestOf(branding, { type: 'image/png', file: square })).toMatchObject({
    name: 'Fraud Watch',
    icons: [{ src: branding.logo, sizes: '192x192' }],
  });
  const wide = Buffer.from(square);
  wide.writeUInt32BE(400, 16);
  for (const file of [wide, square.subarray(0, 10)])
    expect(manifestOf(branding, { type: 'image/png', file })).toEqual(manifestOf(branding, undefined));
});

test.each([
  ['SECURITY_EMAIL', 'a@example.org\nContact: b'],
  ['SOCIAL_LINKS', 'javascript:alert(1)'],
  ['REFUND_DAYS', '0'],
  ['LEGAL_NAME', 'Two\nlines'],
])('%s may not be %j', (name, value) => {
  expect(() => readSettings(operatorSettings, { [name]: value })).toThrow(name);
});
