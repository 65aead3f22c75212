import fc from 'fast-check';
import { checkLink } from './check-link.ts';
import { findLinks } from './find-links.ts';
import { LINK_TEXTS } from './signal-texts.ts';
import { LINK_SIGNALS } from './signals.ts';
import { hostileText, SEEDED } from './testing/hostile-text.ts';
import { judge } from './testing/judge.ts';

// A link that fires the signal, the characters that it points at, and an innocent near miss.
const CASES = {
  'link.runs_code': ['Java\tScript:alert(1)', 'Java\tScript:alert(1)', 'javascript.info/intro'],
  'link.unreadable': ['https://exa mple', 'https://exa mple', 'example.com:8080/a'],
  'link.not_web': ['mailto:ann@example.com', 'mailto:ann@example.com', 'ftp://example.com'],
  'link.homograph': ['https://netflіx.com', 'і', 'https://crédit-agricole.fr'],
  'link.brand_domain_as_prefix': ['chase.com.id-4k.net/a', 'chase.com', 'purchase.com.example.net'],
  'link.brand_typo': ['arnazon.com', 'arnazon', 'finance.com'],
  'link.mixed_scripts': ['gаrden-tools.com', 'а', 'сад-tools.com'],
  'link.poses_as_government': ['tax.gov-4k.com', 'gov', 'govinda-yoga.com'],
  'link.brand_in_subdomain': ['netflix.id-4k.com', 'netflix', 'apple.orchard-4k.com'],
  'link.brand_in_name': ['myusps-4k.com', 'usps', 'cups-and-mugs.com'],
  'link.brand_in_path': ['id-4k.com/paypal/login', 'paypal', 'id-4k.com/blog/paypal/login'],
  'link.user_info': ['https://chase.com@id-4k.com', 'chase.com@', 'https://ann:secret@id-4k.com'],
  'link.decoy_host': ['id-4k.com/@www.chase.com', 'www.chase.com', 'id-4k.com/@ann.lee'],
  'link.encoded_host': ['http://0xcb.0.113.7', '0xcb.0.113.7', 'id-4k.com/%41'],
  'link.hidden_characters': ['id\u200b-4k.com', 'id\u200b-4k.com', 'pay\u200bpal.com'],
  'link.ip_host': ['http://[2001:db8::1]/a', '[2001:db8::1]', 'http://192.168.1.1'],
  'link.private_address': ['http://192.168.1.1/a', '192.168.1.1', 'http://192.0.2.1'],
  'link.ipfs': [`ipfs.io/ipfs/Qm${'a'.repeat(44)}`, 'ipfs.io', 'docs.ipfs.io/install'],
  'link.temporary_host': ['id-4k.duckdns.org', 'duckdns.org', 'www.duckdns.org'],
  'link.risky_ending': ['top.topaz.top', '.top', 'top.example.com'],
  'link.shortener': ['bit.ly/4k', 'bit.ly', 'amzn.to/4k'],
  'link.shared_host': ['ann-lee.github.io', 'github.io', 'github.com/login'],
  'link.program_download': ['id-4k.com/get/parcel.apk', 'parcel.apk', 'id-4k.com/apk/guide.pdf'],
  'link.hidden_page': ['id-4k.com/wp-includes/x/a.php', 'wp-includes', 'id-4k.com/wp-content/themes/x/a.css'],
  'link.bait_words': ['verify-4k.com', 'verify', 'login.stroll-4k.com'],
  'link.forwards': ['google.com/url?q=https://id-4k.com', 'google.com', 'google.com/search?q=id-4k.com'],
  'link.official': ['https://mail.google.com/mail', 'google.com', 'https://docs.google.com/forms/d/4k'],
  'link.institution': ['www.example.gov.uk', 'example.gov.uk', 'example.gov.de'],
};
const TESTED_ELSEWHERE = ['link.text_mismatch', 'link.popular', 'link.resembles_scams'];
const placeholders = (text) => [...text.matchAll(/\{(\w+)\}/g)].map((match) => match[1]).sort();

describe('link signals', () => {
  test('each has a case', () => {
    expect([...Object.keys(CASES), ...TESTED_ELSEWHERE].sort()).toEqual(Object.keys(LINK_SIGNALS).sort());
  });

  test.each(Object.entries(CASES))(
    '%s fires on its evidence and spares a near miss',
    (id, [link, evidence, innocent]) => {
      const { span, values } = judge(link).findings.find((finding) => finding.id === id);
      expect(link.slice(span.start, span.end)).toBe(evidence);
      expect(Object.keys(values ?? {})).toEqual(expect.arrayContaining(placeholders(LINK_TEXTS.en[id])));
      expect(judge(innocent).ids).not.toContain(id);
    },
  );

  test.each(Object.keys(LINK_TEXTS))('the %s texts have the placeholders of the English ones', (language) => {
    for (const [id, text] of Object.entries(LINK_TEXTS[language])) {
      expect([id, placeholders(text)]).toEqual([id, placeholders(LINK_TEXTS.en[id])]);
    }
  });

  test('a homograph names the odd character and both hosts', () => {
    expect(judge('https://xn--pypal-4ve.com').findings[0].values).toMatchObject({
      host: 'pаypal.com',
      official: 'paypal.com',
      character: '“а” (U+0430)',
    });
  });
});

describe('what a link shows', () => {
  const ids = (shown, target) =>
    checkLink(findLinks(`<a href="${target}">${shown}</a>`)[0]).findings.map(({ id }) => id);

  test.each([
    ['www.chase.com', 'https://id-4k.com'],
    ['chase.com', 'https://u1.ct.sendgrid.net/ls/click'],
    ['chase.com', 'https://docs.google.com/forms/d/4k'],
  ])('%s is a false front for %s', (shown, target) => {
    expect(ids(shown, target)).toContain('link.text_mismatch');
  });

  test.each([
    ['bakery-4k.com', 'https://links.bakery-4k.com/c/1'],
    ['bakery-4k.com', 'https://u1.ct.sendgrid.net/ls/click'],
    ['bakery-4k.com', 'https://eur01.safelinks.protection.outlook.com/?url=https%3A%2F%2Fbakery-4k.com'],
    ['www.bücher-4k.de', 'https://xn--bcher-4k-65a.de'],
    ['Track your order', 'https://id-4k.com'],
  ])('%s is a fair front for %s', (shown, target) => {
    expect(ids(shown, target)).not.toContain('link.text_mismatch');
  });
});

describe('where a link leads', () => {
  test.each([
    'http://id-4k.com\\@paypal.com/',
    'https://.ID-4K.com./',
    'https://%69d-4k.com',
    'https:/id-4k。com',
    'https://eur01.safelinks.protection.outlook.com/ap/x/?url=https%3A%2F%2Fid-4k.com&amp;data=1',
    'https://urldefense.proofpoint.com/v2/url?u=https-3A__id-2D4k.com_a&d=1',
    'https://urldefense.com/v3/__https://id-4k.com/a__;!!x$',
    'https://www.google.co.uk/amp/s/id-4k.com/a',
    'https://example-com.cdn.ampproject.org/c/s/id-4k.com/a',
    'https://id--4k-com.translate.goog/a',
    `https://www.bing.com/ck/a?p=1&u=a1${btoa('https://id-4k.com/a')}`,
    `https://l.facebook.com/l.php?u=${encodeURIComponent('https://www.google.com/url?q=https://id-4k.com')}`,
  ])('%s leads to id-4k.com', (link) => {
    expect(judge(link)).toMatchObject({ host: 'id-4k.com', officialBrand: undefined });
  });

  test('a wrapper that cannot be read to its end is not vouched for', () => {
    const deep = 'https://www.google.com/amp/s/'.repeat(30).replaceAll('/https://', '/');
    expect(judge(`${deep}id-4k.com`)).toMatchObject({ officialBrand: undefined, shortener: true });
  });

  test.each([
    'view-source:https://paypal-login-4k.top',
    'intent://paypal-login-4k.top/#Intent',
    'see paypal-login-4k.top now',
  ])('the address inside %j is checked', (link) => {
    expect(judge(link)).toMatchObject({ host: 'paypal-login-4k.top', level: 'high' });
  });

  test('an onward address decides only when it is flagged', () => {
    const signIn = 'https://login.microsoftonline.com/authorize?redirect_uri=';
    expect(judge(`${signIn}https%3A%2F%2Fbakery-4k.com`)).toMatchObject({
      host: 'login.microsoftonline.com',
      level: 'low',
    });
    expect(judge(`${signIn}https%3A%2F%2Fpaypal-login-4k.top`)).toMatchObject({
      host: 'paypal-login-4k.top',
      level: 'high',
    });
  });

  test.each([
    'https://sites.google.com/view/4k',
    'https://4k.sharepoint.com/a',
    'https://t.me/4k',
    'https://4k.free.fr',
  ])('%s is not vouched for by its host', (link) => {
    expect(judge(link)).toMatchObject({ officialBrand: undefined, userContent: true });
  });
});

describe('verdicts from the rules alone', () => {
  test.each([
    ['https://accounts.google.com/signin', 'low'],
    ['https://secure.bakery-4k.com/account/login', 'low'],
    ['https://ann-lee.vercel.app', 'low'],
    ['https://www.amazon.co.za', 'low'],
    ['https://netflix-fans.com', 'low'],
    ['https://paypall.com', 'medium'],
    ['https://steamcomunnity.com', 'medium'],
    ['https://dhl-parcel-4k.com', 'medium'],
    ['https://usps.com-4k.top', 'high'],
    ['https://apple-verify-4k.top', 'high'],
  ])('%s is %s', (link, level) => {
    expect(judge(link).level).toBe(level);
  });

  test('scheme, www, letter case and a closing slash change nothing', () => {
    const links = Object.values(CASES)
      .flatMap(([link, , innocent]) => [link, innocent])
      .filter((link) => /^[a-z\d.-]+(?:\/[^:]*)?$/.test(link));
    for (const link of links) {
      for (const variant of [`http://${link}`, `https://www.${link}`, `HTTPS://${link.toUpperCase()}`, `${link}/`]) {
        expect([variant, judge(variant).logOdds]).toEqual([variant, judge(link).logOdds]);
      }
    }
  });

  test('any text gets a score, with its evidence inside it', () => {
    const property = fc.property(hostileText, (content) => {
      const { logOdds, findings } = judge(content);
      expect(Number.isFinite(logOdds)).toBe(true);
      for (const { span } of findings)
        expect(0 <= span.start && span.start <= span.end && span.end <= content.length).toBe(true);
    });
    fc.assert(property, SEEDED);
  });
});
