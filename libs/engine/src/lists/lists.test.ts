import fc from 'fast-check';
import { createEngine } from '../engine.ts';
import { BRANDS } from '../links/brands/brands.ts';
import { SHORTENERS, TEMPORARY_HOSTS, TENANT_HOSTS, USER_CONTENT } from '../links/hosts/shared-hosts.ts';
import { loadModels } from '../models.ts';
import { readModelFile } from '../testing/model-files.ts';
import { FingerprintIndex, gramsOf } from './fingerprint.ts';
import { toListable } from './listable.ts';
import { readReport } from './read-report.ts';
import { expressionsOf } from './values.ts';

const engine = createEngine();
const covers = (link) =>
  engine
    .assess({ content: link, contentType: 'link' })
    .subjects.flatMap(({ value, domain }) => expressionsOf(value, domain));

test('no official domain, shared host or public suffix can be listed', () => {
  const hosts = [
    ...BRANDS.flatMap(({ domains }) => domains),
    ...TENANT_HOSTS,
    ...TEMPORARY_HOSTS,
    ...SHORTENERS,
    ...USER_CONTENT,
  ];
  const others = [
    'co.uk',
    'pages.dev',
    'windows.net',
    'login.paypal.com',
    'irs.gov',
    'drive.google.com/file/d',
    'youtube.com/watch',
    'u1.ct.sendgrid.net',
    'facebook.com/photo.php',
    'fraudster@village-mail.org',
    'lh3.googleusercontent.com',
    'f004.backblazeb2.com',
    'oss-cn-hangzhou.aliyuncs.com',
    'eastus.cloudapp.azure.com',
    '+44 300 123 2040',
    '+1 800 829 1040',
  ];
  expect([...hosts, ...others].filter((host) => toListable(host).value)).toEqual([]);
});

test('of a popular site where strangers publish, only a page or a customer can be listed', async () => {
  const { link: model } = await loadModels(readModelFile);
  const own = ['archive.org', 'web.archive.org', 'bitbucket.org', 'app.box.com', 'wufoo.com'];
  const theirs = ['bitbucket.org/somebody', 'somebody.wufoo.com', 'somebody.eastus.cloudapp.azure.com'];
  expect([...own, ...theirs].flatMap((link) => toListable(link, { model }).value ?? [])).toEqual(theirs);
});

test.each([
  ['facebook.com/photo.php?fbid=17&ref=mail', 'facebook.com/photo.php?fbid=17'],
  ['youtube.com/watch?si=a&v=b7', 'youtube.com/watch?v=b7'],
  ['onedrive.live.com/edit.aspx?resid=c1&email=jo', 'onedrive.live.com/edit.aspx?resid=c1'],
  ['bit.ly/3abc?id=jo', 'bit.ly/3abc'],
])('a report of %s proposes %s, which covers that page for every reader', (link, page) => {
  expect(readReport(`https://${link}`, undefined, undefined).items).toEqual([page]);
  expect(covers(`https://${link}&from=elsewhere`)).toContain(page);
});

test('a listing covers its subdomains and deeper pages, but no neighbour', () => {
  expect(covers('a.b.shop.co.uk/x/y?q=1')).toEqual(
    expect.arrayContaining(['shop.co.uk', 'b.shop.co.uk/x', 'a.b.shop.co.uk/x/y?q=1']),
  );
  expect(covers('one.github.io/xy')).toEqual(['one.github.io', 'one.github.io/xy']);
  expect(covers(`${'a.'.repeat(60)}shop.com/${'b/'.repeat(200)}?c`).length).toBeLessThanOrEqual(40);
});

test('whatever can be listed is found by a scan of the same link, however that is written', () => {
  const path = fc.array(fc.constantFrom('/a', '/B%20c', '//', '/é', '?x=1', '#top', '/%2e%2e', '%', '%2F', '/'), {
    maxLength: 5,
  });
  const spelling = fc.constantFrom(
    String,
    (link) => `https://www.${link}`,
    (link) => `hxxp://${link.replace('.', '[.]')}`,
  );
  fc.assert(
    fc.property(
      fc.constantFrom('my-shop.com/', 'My-Shop.com:8080/', 'bit.ly/Ab1', 'bücher.org/'),
      path,
      spelling,
      (site, parts, spell) => {
        const link = site + parts.join('');
        const { value } = toListable(link);
        fc.pre(value !== undefined);
        expect(covers(spell(link))).toContain(value);
      },
    ),
    { seed: 3, numRuns: 400 },
  );
});

describe.each([
  [
    'Dear Ann, your parcel 4471 could not be delivered because the street number is missing. Update the address within 12 hours at https://post-fix.top/a',
    'Hello Piotr. Your PARCEL 90210 could not be delivered as the street number is missing! Please update your address in 24 hours: other.xyz/b',
    'Your parcel was delivered to the front porch at 14:05 today. Thank you for shopping with us, and see you soon.',
  ],
  [
    '您好，您的快递包裹因地址不完整无法派送，现已退回仓库，请在24小时内点击链接更新收货地址，否则包裹将被销毁，运费不予退还 https://kd-a.top',
    '张先生，您的包裹因地址不完整无法派送，已退回仓库，请于12小时内点击链接更新收货地址，否则将被销毁，运费不予退还：kd-b.xyz',
    '您的快递已放在小区门口的快递柜，请凭取件码在今天晚上之前领取，如有问题请联系快递员，祝您生活愉快。',
  ],
])('a fingerprint (%#)', (reported, variant, other) => {
  const index = new FingerprintIndex([readReport(reported, undefined, undefined).fingerprint]);
  const matches = (text) => index.find(gramsOf(text)).length > 0;

  test('finds a variant, also inside a long text, and not another message on the subject', () => {
    expect([variant, other.repeat(40) + variant + other.repeat(40), other].map(matches)).toEqual([true, true, false]);
  });

  test('is not met by its pieces scattered over a long text', () => {
    expect(matches(reported.match(/.{1,12}/gu).join('zebra quartz '.repeat(30)))).toBe(false);
  });
});

test('a short text has no fingerprint', () => {
  expect(readReport('Please call me back today', undefined, undefined).fingerprint).toBeUndefined();
});

test('no answer undoes a listing, and complaints alone stop at medium', () => {
  const rate = (request, id) =>
    engine.conclude(request, engine.assess(request), {
      findings: [{ id, values: {} }],
      destinations: [],
      unchecked: [],
    });
  const request = { content: 'Hi Mum, this is my new number, my phone broke', answers: { confirmed_by_phone: 'yes' } };
  expect(rate(request, 'list.campaign')).toMatchObject({ riskLevel: 'high', questions: [] });
  expect(rate({ content: '+1 202 555 0143' }, 'list.complaints').riskLevel).toBe('medium');
});
