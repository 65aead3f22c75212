import { eventually, Visitor } from '../support/client.ts';
import { PNG } from '../support/logo.ts';
import { mailTo, register } from '../support/members.ts';
import { auditLog } from './settings.ts';

const SVG = '<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>';

export function branding(api) {
  const change = (body) => api.boss.ok('PATCH /api/admin/branding', body);
  const everywhere = (expected) =>
    Promise.all(
      api.gatewayUrls.map((url) =>
        eventually(async () => expect(await new Visitor(url).ok('GET /branding.json')).toEqual(expected)),
      ),
    );

  test('a new name and logo reach every gateway and the mails, and can be taken back', async () => {
    await change({ name: ' Fraud\r\nWatch <b> ' });
    const changed = await change({ logo: PNG });
    expect(changed.name).toBe('Fraud Watch <b>');
    const logo = await fetch(api.url + changed.logo);
    await everywhere(changed);
    expect(Buffer.from(await logo.arrayBuffer()).toString('base64')).toBe(PNG);
    expect(Object.fromEntries(logo.headers)).toMatchObject({
      'content-type': 'image/png',
      'x-content-type-options': 'nosniff',
    });

    const { text } = await mailTo(api, (await register(api)).email);
    expect(text).toContain('Fraud Watch <b>');
    expect(text).not.toContain('ScamSieve');

    await change({ name: '', logo: '' });
    await everywhere({ name: 'ScamSieve', logo: '/logo.svg' });
    expect(await new Visitor(api.url).outcome('GET /branding/logo')).toBe('not_found');
    await eventually(async () => expect(await auditLog(api, 'branding')).toHaveLength(3));
  });

  test.each([
    ['an SVG picture', { logo: btoa(SVG) }, 'PNG, JPEG or WebP'],
    ['a web page', { logo: btoa('<!doctype html><script>alert(1)</script>') }, 'PNG, JPEG or WebP'],
    ['a large file', { logo: PNG.slice(0, 16).padEnd(140_000, 'A') }, '100 KB'],
    ['a data address', { logo: `data:image/png;base64,${PNG}` }, 'base64'],
    ['a long name', { name: 'x'.repeat(31) }, '30 characters'],
    ['a name with a placeholder', { name: '{{count}}' }, 'brace'],
  ])('%s is refused with its reason, and nothing changes', async (_, fields, reason) => {
    const { status, body } = await api.boss.send('PATCH /api/admin/branding', { name: 'Other', ...fields });
    expect([status, body.detail]).toEqual([400, expect.stringContaining(reason)]);
    expect(await change({})).toEqual({ name: 'ScamSieve', logo: '/logo.svg' });
  });
}
