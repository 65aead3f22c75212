import { LANGUAGE_CODES } from '@scamsieve/contracts/languages';
import fc from 'fast-check';
import { TEXTS } from './account/texts.ts';
import { render } from './render.ts';

const link = 'https://checker.example/auth/verify-email#token=abc_123';
const endsAt = '2027-01-31T23:30:00.000Z';
const MAILS = {
  verify_email: { validHours: 24 },
  confirm_new_email: { validHours: 24 },
  reset_password: { validHours: 1 },
  password_changed: {},
  email_changed: { newEmail: 'new@example.org' },
  factor_added: {},
  factor_removed: {},
  recovery_code_used: {},
  trial_started: { endsAt },
  plan_started: { plan: 'family' },
  plan_ended: { plan: 'pro' },
  payment_failed: { plan: 'pro', endsAt },
};

const mail = (template, more = {}) =>
  render({ template, to: 'jo@example.org', language: 'en', timeZone: 'UTC', link, ...MAILS[template], ...more });

describe.each(LANGUAGE_CODES)('in %s', (language) => {
  test('every mail is complete in both parts, and shows the address of its link', () => {
    for (const template of Object.keys(TEXTS.en.mails)) {
      const { subject, text, html } = mail(template, { language });
      expect(subject + text + html).not.toMatch(/[{}]|undefined|NaN/);
      expect(text.split('\n')).toEqual(expect.arrayContaining([subject, link]));
      expect(html).toContain(`>${subject}</h1>`);
      expect(html).toContain(`>${link}</a>`);
      expect(html).toContain(`<html lang="${language}" dir="${language === 'ar' ? 'rtl' : 'ltr'}">`);
      expect(html.match(/https?:[^"<]+/g)).toEqual([link, link, link]);
    }
  });

  test('a code is a short text message', () => {
    const message = render({ template: 'phone_code', to: '+12025550123', language, code: '042917', validMinutes: 10 });
    expect(message).toEqual({ to: '+12025550123', subject: '', text: expect.stringContaining('042917') });
    // Two segments in any script.
    expect(message.text.length).toBeLessThanOrEqual(134);
  });
});

test.each([
  ['en', 'America/New_York', 'January 31, 2027'],
  ['de', 'Europe/Berlin', '1. Februar 2027'],
  ['ja', 'Asia/Tokyo', '2027年2月1日'],
  ['tlh', 'Nowhere/Else', 'January 31, 2027'],
])('a date in %s and %s is %s', (language, timeZone, date) => {
  expect(mail('trial_started', { language, timeZone }).text).toContain(date);
});

test("an operator's name stays text, and only their own logo is shown", () => {
  const notice = {
    template: 'password_changed',
    to: 'jo@example.org',
    language: 'en',
    link: 'https://example.org/profile',
  };
  const { html } = render({ ...notice, branding: { name: 'Fraud <Watch>', logo: '/branding/logo?v=2' } });
  expect(html).toContain('<img src="https://example.org/branding/logo?v=2"');
  expect(html).toContain('Fraud &lt;Watch&gt;');
  expect(html).not.toMatch(/<Watch>|ScamSieve/);
  expect(render({ ...notice, branding: { name: 'Fraud Watch', logo: '/logo.svg' } }).html).not.toContain('<img');
});

test('a length of time has its plural form', () => {
  const lasting = (validHours) => mail('reset_password', { language: 'ru', validHours }).text.match(/\d+ час[а-я]*/)[0];
  expect([1, 24, 48].map(lasting)).toEqual(['1 час', '24 часа', '48 часов']);
});

test('an address stays text, whatever it holds', () => {
  const markup = ({ html }) => html.match(/<[^>]*>|"/g);
  const pieces = fc.constantFrom('<b>', '"', ' style="x"', '{product}', '$&', '\r\n', '&', 'é', '</body>');
  fc.assert(
    fc.property(fc.string({ unit: pieces }), (newEmail) => {
      const message = mail('email_changed', { newEmail });
      expect(markup(message)).toEqual(markup(mail('email_changed')));
      expect(message.text).toContain(newEmail.replace(/(\r\n)+/g, ' '));
    }),
    { seed: 1 },
  );
});

test('a notice with a missing value or a link that is no web address is refused', () => {
  expect(() => mail('verify_email', { link: 'javascript:void(0)' })).toThrow('not a web address');
  expect(() => mail('plan_ended', { plan: 'gold' })).toThrow('has no plan');
});
