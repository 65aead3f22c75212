import { formatAccuracy } from '@scamsieve/contracts/site/accuracy';
import { Visitor } from '../support/client.ts';

const ORIGIN = 'https://checker.example';

export const OPERATOR = {
  SUPPORT_EMAIL: 'help@checker.example',
  SECURITY_EMAIL: 'security@checker.example',
  LEGAL_NAME: 'Checker Ltd',
  REFUND_DAYS: '14',
  SOCIAL_LINKS: 'https://social.example/@checker, https://video.example/checker',
};

export function sitePages(api) {
  async function get(path) {
    const response = await fetch(api.url + path);
    return { status: response.status, type: response.headers.get('content-type'), text: await response.text() };
  }

  test("the operator's details are given as set, and no others", async () => {
    expect(await new Visitor(api.url).ok('GET /api/site')).toEqual({
      supportEmail: 'help@checker.example',
      privacyEmail: 'help@checker.example',
      securityEmail: 'security@checker.example',
      legalName: 'Checker Ltd',
      refundDays: 14,
      socialLinks: ['https://social.example/@checker', 'https://video.example/checker'],
    });
  });

  test('every page of the sitemap has its own title, description and words, and links only to what exists', async () => {
    expect((await get('/robots.txt')).text).toContain(`Sitemap: ${ORIGIN}/sitemap.xml`);
    const sitemap = await get('/sitemap.xml');
    expect(sitemap.type).toContain('application/xml');
    const addresses = [...sitemap.text.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, address]) => address);
    expect(addresses).toEqual(expect.arrayContaining([`${ORIGIN}/`, `${ORIGIN}/security-blog/romance`]));

    const [titles, descriptions, links] = [new Set(), new Set(), new Set<string>()];
    for (const address of addresses) {
      const { status, text } = await get(address.slice(ORIGIN.length));
      expect([address, status, /\{\{|noindex|undefined/.exec(text)?.[0]]).toEqual([address, 200, undefined]);
      expect(text).toContain(`<link rel="canonical" href="${address}" />`);
      expect(text).toMatch(/<main><h1>[^<]+<\/h1><p>[^<]+<\/p>/);
      titles.add(/<title>(.*?)</.exec(text)[1]);
      descriptions.add(/name="description"\s+content="(.*?)"/.exec(text)[1]);
      for (const [, path] of text.matchAll(/ href="(\/[^"#]*)/g)) links.add(path);
    }
    expect([titles.size, descriptions.size]).toEqual([addresses.length, addresses.length]);
    for (const path of links) expect([path, (await get(path)).status]).toEqual([path, 200]);
  });

  test("the engine's page has the measured figures", async () => {
    const { text } = await get('/ai-scan-engine');
    for (const figure of Object.values(formatAccuracy('en'))) expect(text).toContain(figure);
  });

  test.each([
    ['/profile', 200],
    ['/admin/settings/users', 200],
    ['/no/such/page', 404],
    ['/careers/more', 404],
    ['/security-blog/constructor', 404],
  ])('%s answers %i with the app, and is not to be indexed', async (path, status) => {
    const page = await get(path);
    expect(page).toMatchObject({ status, type: 'text/html; charset=utf-8', text: expect.stringContaining('noindex') });
    expect(page.text).toContain('<script type="module"');
  });

  test.each(['/.well-known/security.txt', '/security.txt'])('%s follows RFC 9116', async (path) => {
    const { type, text } = await get(path);
    expect(type).toBe('text/plain; charset=utf-8');
    expect(text).toMatch(/^Contact: mailto:security@checker\.example\n/);
    expect(text).toContain(`Canonical: ${ORIGIN}/.well-known/security.txt\n`);
    const days = (Date.parse(/^Expires: (.*)$/m.exec(text)[1]) - Date.now()) / 86_400_000;
    expect(days).toBeGreaterThan(30);
    expect(days).toBeLessThan(365);
  });

  test('a share that no service worker took is sent on to the scanner', async () => {
    const { share_target: target } = JSON.parse((await get('/manifest.webmanifest')).text);
    const body = new FormData();
    body.set(target.params.text, 'Pay now');
    const { status, headers } = await fetch(api.url + target.action, { method: 'POST', body, redirect: 'manual' });
    expect([status, headers.get('location')]).toEqual([303, '/?shared#scan-section']);
  });
}
