import fc from 'fast-check';
import { eventBatchSchema } from '../analytics/operations.ts';
import { parse } from '../parse.ts';
import { ProblemError } from '../problems.ts';
import { clickSchema } from './operations.ts';
import { applicationSchema, payoutSchema } from './partners.ts';
import { commissionOf } from './terms.ts';

const SEEDED = { seed: 6, numRuns: 300 };
const invoice = (netCents, tax = 0, changes = {}) => {
  const totalCents = netCents + tax;
  return { netCents, totalCents, paidCents: totalCents, refundedCents: 0, ...changes };
};

test.each([
  [invoice(1000), 300],
  [invoice(999), 300],
  [invoice(995), 299],
  [invoice(5), 2],
  [invoice(1), 0],
  [invoice(5999, 1200), 1800],
  [invoice(1000, 200, { refundedCents: 600 }), 150],
  [invoice(1000, 200, { refundedCents: 5000 }), 0],
  [invoice(1000, 0, { paidCents: 400 }), 120],
  [invoice(1000, 0, { paidCents: 1400 }), 300],
  [invoice(0), 0],
])('%j earns %i cents', (amounts, cents) => expect(commissionOf(amounts, 30)).toBe(cents));

test('tax changes no commission, a refund never raises one, and a whole refund leaves none', () => {
  const cents = fc.integer({ min: 1, max: 99_999_999 });
  const holds = (net, tax, refundedCents) => {
    const after = (refunded) => commissionOf(invoice(net, tax, { refundedCents: refunded }), 30);
    expect(after(0)).toBe(Math.floor((3 * net + 5) / 10));
    expect(after(refundedCents + 1)).toBeLessThanOrEqual(after(refundedCents));
    expect(after(net + tax)).toBe(0);
  };
  fc.assert(fc.property(cents, cents, cents, holds), SEEDED);
});

const apply = (fields) => parse(applicationSchema, { audienceSize: 1, experience: 'Some', ...fields });

test.each([120000, '120000', ' 120,000 ', '120.000', '120\u202f000', '1,20,000', '١٢٠٬٠٠٠', '१२००००', '１２００００'])(
  'an audience of %j is read',
  (audienceSize) => expect(apply({ audienceSize }).audienceSize).toBe(120_000),
);

test.each([-1, 1.5, '1.5', '12k', '1e3', '', true, [5], 3e9])('an audience of %j is refused', (audienceSize) =>
  expect(() => apply({ audienceSize })).toThrow('audienceSize'),
);

test('a website may be left out, or be given without its scheme', () =>
  expect([' ', ' blog.example/a '].map((website) => apply({ website }).website)).toEqual([
    undefined,
    'https://blog.example/a',
  ]));

test.each(['my blog', 'blog', 'ftp://a.example', 'javascript:alert(1)', 'me@a.example', 'a.example/\u0000'])(
  '%j is no website',
  (website) => expect(() => apply({ website })).toThrow('website must be'),
);

test.each(Object.entries({ applicationSchema, payoutSchema, clickSchema, eventBatchSchema }))(
  '%s accepts or names the fault, whatever its fields hold',
  (_name, schema) => {
    const anything = fc.oneof(fc.string({ unit: 'binary' }), fc.jsonValue(), fc.constant({ toString: 1 }));
    const fields = Object.fromEntries(Object.keys(schema.fields).map((name) => [name, anything]));
    const isHandled = (form) => {
      try {
        return Boolean(parse(schema, form));
      } catch (error) {
        return error instanceof ProblemError && error.toProblem().status === 400;
      }
    };
    fc.assert(fc.property(fc.record(fields, { requiredKeys: [] }), isHandled), SEEDED);
  },
);
