import fc from 'fast-check';
import { hostileText, SEEDED } from '../links/testing/hostile-text.ts';
import { findPhones } from './find-phones.ts';

const found = (content, country) => findPhones(content, country).map((phone) => phone.raw);

describe('findPhones', () => {
  test.each([
    ['Ring +44 (0)20 7946 0123.', '+44 (0)20 7946 0123'],
    ['Questions? (202) 555-0199', '(202) 555-0199'],
    ['Call 2025550199 now', '2025550199'],
    ['Call2025550199 now', '2025550199'],
    ['Call 1-800-555-0199 24/7', '1-800-555-0199'],
    ['Call 202.555.0199. 5 agents wait', '202.555.0199'],
    ['Appelez le 01.99.00.12.34 vite', '01.99.00.12.34'],
    ['请致电13800138000办理', '13800138000'],
    ['お問い合わせ：０３−１２３４−５６７８', '０３−１２３４−５６７８'],
    ['اتصل على +٤٤ ٢٠ ٧٩٤٦ ٠١٢٣', '+٤٤ ٢٠ ٧٩٤٦ ٠١٢٣'],
    ['Help: +1 (2O2) 555-Ol99', '+1 (2O2) 555-Ol99'],
    ['Call 202\u200b555\u200b0199', '202\u200b555\u200b0199'],
  ])('finds the number in %j', (content, number) => {
    expect(found(content)).toEqual([number]);
  });

  test.each([
    'Urlaub vom 04.07.26-09.07.26, geboren am 02.11.1951',
    'Sent on 08 / 21 / 2025 09 : 15',
    'Your line 0862345678 was topped up',
    'Due 2026-03-04 12:30',
    'You sent $2025550199 or 612 345 678 €',
    'Order #202-555-0199 has shipped',
    'Order number: 2025550199. Call us',
    'Tracking 9400 1000 0000 0000 0000 00',
    'Card 4111 1111 1111 1111',
    'Ref AB2025550199, server 202.55.50.199',
    'The total is 2025550199',
  ])('finds nothing in %j', (content) => {
    expect(found(content)).toEqual([]);
  });

  test('parts two numbers in one run', () => {
    expect(found('Call 202-555-0199 / 202-555-0198')).toEqual(['202-555-0199', '202-555-0198']);
  });

  test('reads a national number by the country of the reader', () => {
    expect(found('Call 6123 4567', 'SG')).toEqual(['6123 4567']);
    expect(found('Call 6123 4567', 'US')).toEqual([]);
  });

  test('gives ordered spans that hold the number, for any text', () => {
    const property = fc.property(hostileText, (content) => {
      let position = 0;
      for (const { span, raw } of findPhones(content, 'GB')) {
        expect(span.start).toBeGreaterThanOrEqual(position);
        expect(content.slice(span.start, span.end)).toBe(raw);
        position = span.end;
      }
    });
    fc.assert(property, SEEDED);
  });
});
