import { normalise } from '../../text/normalise.ts';
import { judge } from '../testing/judge.ts';
import { BRANDS } from './brands.ts';
import { findBrandMentions } from './find-brand-mentions.ts';
import { belongsTo } from './official-brand.ts';

const named = (name) => BRANDS.find((brand) => brand.name === name);
const mentions = (text) => findBrandMentions(text).map(({ brand }) => brand.name);

describe('the brand tables', () => {
  test('name each brand once', () => {
    expect(new Set(BRANDS.map((brand) => brand.name)).size).toBe(BRANDS.length);
  });

  test('hold only domains that are read as official', () => {
    const strays = BRANDS.flatMap((brand) =>
      brand.domains.filter(
        (domain) =>
          !/^[a-z\d-]+(?:\.[a-z\d-]+)+$/.test(domain) || !belongsTo(domain, brand) || judge(domain).level !== 'low',
      ),
    );
    expect(strays).toEqual([]);
  });

  test('let sister brands share domains, and no others', () => {
    expect(belongsTo('www.facebook.com', named('Instagram'))).toBe(true);
    expect(belongsTo('www.facebook.com', named('PayPal'))).toBe(false);
    expect(belongsTo('notpaypal.com', named('PayPal'))).toBe(false);
  });
});

describe('findBrandMentions', () => {
  test.each([
    ['Your WELLS FARGO card', 'Wells Fargo'],
    ['Votre compte Credit Agricole', 'Crédit Agricole'],
    ['Apple: sign-in blocked', 'Apple'],
    ['your chase account is locked', 'Chase'],
    ['【工商银行】您的账户', 'ICBC'],
    ['ヤマト運輸からのお知らせ', 'Yamato'],
    ['[국민은행] 안내', 'Kookmin'],
    ['Райффайзен сообщает', 'Raiffeisen'],
    ['تنبيه من مصرف الإنماء', 'Alinma'],
  ])('%j names %s, as written and normalised', (text, brand) => {
    expect(mentions(text)).toEqual([brand]);
    expect(mentions(normalise(text).text)).toEqual([brand]);
  });

  test.each(['An apple a day', 'Do not chase the bus', 'The amazonian forest', 'Booking ID 12', 'Tim: see you'])(
    '%j names none',
    (text) => {
      expect(mentions(text)).toEqual([]);
    },
  );

  test('points at the longest name', () => {
    expect(findBrandMentions('A Chase Bank notice')[0].span).toEqual({ start: 2, end: 12 });
  });
});
