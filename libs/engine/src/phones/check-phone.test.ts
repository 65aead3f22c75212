import fc from 'fast-check';
import { getCountries, getExampleNumber } from 'libphonenumber-js/max';
import mobiles from 'libphonenumber-js/mobile/examples';
import { hostileText, SEEDED } from '../links/testing/hostile-text.ts';
import { checkPhone } from './check-phone.ts';
import { wholePhone } from './found-phone.ts';
import { HELPLINES } from './helplines.ts';
import { PHONE_TEXTS } from './signal-texts.ts';
import { PHONE_SIGNALS } from './signals.ts';

const check = (content, country) => checkPhone(wholePhone(content), country);
const ids = (content, country) => check(content, country).findings.map(({ id }) => id);
const placeholders = (text) => [...text.matchAll(/\{(\w+)\}/g)].map((match) => match[1]).sort();

// A number that fires the signal and an innocent near miss, each with the reader's country.
const CASES = {
  'phone.premium_rate': [
    ['1-900-555-0199', 'US'],
    ['1-909-555-0199', 'US'],
  ],
  'phone.satellite': [['+881 6 1234 5678'], ['+880 1812 345678']],
  'phone.looks_like_mobile': [
    ['070 1234 5678', 'GB'],
    ['070 1234 5678', 'JP'],
  ],
  'phone.one_ring_range': [
    ['876 555 0199', 'US'],
    ['876 555 0199', 'JM'],
  ],
  'phone.maybe_premium': [['0909 879 0199'], ['020 7946 0199']],
  'phone.disguised_digits': [['+1 2O2 555 0199'], ['+१ २०२ ५५५ ०१९९ (Olli)']],
  'phone.impossible': [['+1 202 555'], ['202 555 0199']],
  'phone.unassigned': [['+1 099 555 0199'], ['+1 202 555 0199']],
  'phone.country_unknown': [['020 7946 0199'], ['020 7946 0199', 'GB']],
  'phone.foreign': [
    ['0044 20 7946 0199', 'DE'],
    ['+44 20 7946 0199', 'GB'],
  ],
  'phone.mobile': [['+33 6 12 34 56 78'], ['+33 1 99 00 12 34']],
  'phone.landline': [['+44 20 7946 0199'], ['+44 7400 123456']],
  'phone.toll_free': [['1-800-FLOWERS', 'US'], ['+1 801 555 0199']],
  'phone.internet_line': [['+81 50 1234 5678'], ['+81 90 1234 5678']],
  'phone.ordinary': [['+1 202 555 0199'], ['+1 202 555 01']],
  'phone.international_service': [['+800 1234 5678'], ['+1 800 555 0199']],
  'phone.short_code': [['28777'], ['+28777']],
  'phone.helpline': [
    ['159', 'GB'],
    ['159', 'US'],
  ],
};

describe('phone signals', () => {
  test('each has a case', () => {
    expect(Object.keys(CASES).sort()).toEqual(Object.keys(PHONE_SIGNALS).sort());
  });

  test.each(Object.entries(CASES))('%s fires, and spares a near miss', (id, [firing, innocent]) => {
    const { values } = check(...firing).findings.find((finding) => finding.id === id);
    expect(Object.keys(values ?? {}).sort()).toEqual(placeholders(PHONE_TEXTS.en[id]));
    expect(ids(...innocent)).not.toContain(id);
  });

  test.each(Object.keys(PHONE_TEXTS))('the %s texts have the placeholders of the English ones', (language) => {
    for (const [id, text] of Object.entries(PHONE_TEXTS[language])) {
      expect([id, placeholders(text)]).toEqual([id, placeholders(PHONE_TEXTS.en[id])]);
    }
  });
});

describe('checkPhone', () => {
  test.each([
    '+44 (0)20 7946 0199',
    'tel:+44-20-7946-0199',
    'Olive Lloyd: +44 20 7946 0199',
    '+44 20 7946 0199 (Ilo)',
    '+44 20 7946 0199 ext. 12',
    '\u202a+44\u00a020\u00a07946\u00a00199\u202c',
    '＋４４ ２０ ７９４６ ０１９９',
    '+۴۴ ۲۰ ۷۹۴۶ ۰۱۹۹',
  ])('reads %j as the same number', (content) => {
    expect(check(content)).toMatchObject({
      e164: '+442079460199',
      country: 'GB',
      findings: [{ id: 'phone.landline' }],
    });
  });

  test.each([
    ['+49 900 1 555 019', '0900 1 555 019', 'DE'],
    ['+33 8 99 00 01 99', '08 99 00 01 99', 'FR'],
    ['+34 806 555 019', '806 555 019', 'ES'],
    ['+39 899 555 019', '899 555 019', 'IT'],
    ['+61 1900 555 019', '1900 555 019', 'AU'],
    ['+81 990 555 019', '0990 555 019', 'JP'],
    ['+7 809 555 01 99', '8 809 555 01 99', 'RU'],
  ])('%s is premium from abroad and as %s at home', (international, national, country) => {
    expect([ids(international), ids(national, country)]).toEqual([['phone.premium_rate'], ['phone.premium_rate']]);
  });

  test('points at the number and not at the name', () => {
    expect(check('Ann: +44 20 7946 0199').findings[0].span).toEqual({ start: 5, end: 21 });
  });

  test('knows every helpline at home, and a long one from abroad', () => {
    expect(HELPLINES.filter(({ number, country }) => !check(number, country).helpline)).toEqual([]);
    expect(check('+44 300 123 2040', 'FR').helpline).toBe(true);
  });

  test("warns of no region's ordinary mobile number at home", () => {
    const warned = getCountries().filter((country) =>
      ids(getExampleNumber(country, mobiles).formatNational(), country).some(
        (id) => PHONE_SIGNALS[id].tone === 'warning',
      ),
    );
    expect(warned).toEqual([]);
  });

  test('says something about any text', () => {
    const country = fc.constantFrom(undefined, 'US', 'GB', 'ZZ');
    fc.assert(
      fc.property(hostileText, country, (content, home) => {
        expect(check(content, home).findings.length).toBeGreaterThan(0);
      }),
      SEEDED,
    );
  });
});
