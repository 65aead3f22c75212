import { LANGUAGE_CODES } from '@scamsieve/contracts/languages';
import fc from 'fast-check';
import { render } from '../render.ts';
import { defangText } from '../defang.ts';

const site = 'https://checker.example';
const unsubscribe = `${site}/api/alerts/unsubscribe?token=t`;
const scannedAt = '2027-01-31T23:30:00.000Z';
const scan = {
  contentType: 'message',
  excerpt: 'Pay at evil.example/now or https://192.0.2.1',
  riskLevel: 'high',
  scamKind: 'delivery',
  brand: 'Royal Mail',
  signalIds: ['link.brand_in_name', 'message.sender_mismatch', 'from.a_later_release'],
  scannedAt,
};
const campaign = {
  scamType: 'Other',
  scamKind: null,
  text: 'Visit evil.example',
  items: ['evil.example', '+12025550123'],
  countries: ['NZ', 'FR'],
};
const kinds = [{ name: 'romance', count: 1200 }];
const MAILS = [
  { template: 'requested_alert', scan },
  { template: 'threat_alert', items: [scan], total: 1 },
  { template: 'threat_alert', items: [scan, { ...scan, riskLevel: 'low', scamKind: 'unheard_of' }], total: 9 },
  { template: 'later_confirmed', items: [{ value: 'evil.example/page', scamKind: 'charity', scannedAt }], total: 1 },
  { template: 'campaign_alert', items: [campaign], total: 1 },
  { template: 'campaign_alert', items: [campaign, campaign], total: 7 },
  {
    template: 'weekly_report',
    week: { until: scannedAt, high: 1, medium: 0, low: 2, kinds, commonKinds: kinds },
    newCampaigns: 2,
  },
];
const mail = (content, language = 'en') =>
  render({ to: 'jo@example.org', language, timeZone: 'UTC', site, unsubscribe, ...content });

test.each(LANGUAGE_CODES)('in %s, every alert is complete, and links only to this site', (language) => {
  for (const content of MAILS) {
    const message = mail(content, language);
    const all = message.subject + message.text + message.html;
    expect(all).not.toMatch(/[{}]|undefined|NaN|evil\.example|192\.0|2025550123/);
    expect(all.match(/\w+:\/\/[^/]+/g).filter((origin) => origin !== site)).toEqual([]);
    expect(message.unsubscribe).toBe(content.template === 'requested_alert' ? undefined : unsubscribe);
  }
});

test("the scan's own wording is used only for a reader of its language", () => {
  const worded = { template: 'requested_alert', scan: { ...scan, reasons: { language: 'en', texts: ['It is odd.'] } } };
  expect(mail(worded).text).toContain('Warning signs\n\n- It is odd.\n\n');
  expect(mail(worded, 'de').text).not.toContain('It is odd.');
  expect(mail(worded, 'de').text).toContain('Royal Mail');
});

test.each([
  ['see www.evil.example.', 'see www[.]evil[.]example.'],
  ['http://192.0.2.1/a', 'http[://]192[.]0[.]2[.]1/a'],
  ['пример.рф', 'пример[.]рф'],
  ['Pay £1.45. Thanks', 'Pay £1.45. Thanks'],
])('%s is shown as %s', (text, shown) => expect(defangText(text)).toBe(shown));

test('defanging twice changes nothing more', () => {
  const text = fc.string({ unit: fc.constantFrom('a', '1', '.', '://', '[.]', ' ', 'com') });
  fc.assert(
    fc.property(text, (given) => expect(defangText(defangText(given))).toBe(defangText(given))),
    { seed: 1 },
  );
});
