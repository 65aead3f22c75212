import { LANGUAGE_CODES } from '@scamsieve/contracts/languages';
import { scanResultSchema } from '@scamsieve/contracts/scan/result';
import { CONTENT_TYPES, RISK_LEVELS } from '@scamsieve/contracts/scan/vocabulary';
import fc from 'fast-check';
import { createEngine } from './engine.ts';
import { hostileText } from './links/testing/hostile-text.ts';
import { loadModels } from './models.ts';
import { TRICKS, VARIATIONS } from './testing/disguises.ts';
import { readModelFile } from './testing/model-files.ts';
import { signalIds } from './testing/scan.ts';
import { SIGNAL_EXAMPLES } from './testing/signal-examples.ts';

const SCAMS = [
  'Your parcel could not be delivered. Pay the fee within 24 hours: https://go-7q.top/a',
  'Netflix: your account is suspended. Update your payment details at https://my-tv-7q.com/x or it will be deleted.',
  'I sent a code to your phone by mistake, please send it to me.',
  'Hi Mum, this is my new number. Can you lend me 400 pounds? It is urgent.',
  'This is your bank. Transfer your savings to a safe account and do not tell anyone.',
  'Votre amende est impayée. Réglez-la sous 24 h : https://amende-7q.top/r',
  'Ihr Konto wurde gesperrt. Bestätigen Sie sofort Ihre Zugangsdaten: https://kunden-7q.top/k',
  'Ваша карта заблокирована. Срочно переведите деньги на безопасный счёт.',
];
const GENUINE = [
  'Your code is 481516. Never share this code. We will never ask for it.',
  'Urgent: did you attempt a payment of $84.20 at Corner Garage? Reply YES or NO, or call the number on your card.',
  'We could not deliver your parcel today. Rebook at https://www.ups.com/track',
  'Reminder: your dental appointment is tomorrow at 9:30. Reply C to confirm.',
  'Votre colis arrive demain entre 9 h et 13 h.',
];

const anyContent = fc
  .array(
    fc.oneof(
      hostileText,
      fc.string({ unit: 'binary' }),
      fc.constantFrom(...Object.values(SIGNAL_EXAMPLES).flat(), '\0', '\ud800', '\udc00', '$&', '{host}'),
    ),
    { minLength: 1, maxLength: 4 },
  )
  .map((parts) => parts.join(''));

const anyRequest = fc.record({
  content: anyContent,
  contentType: fc.constantFrom(undefined, ...CONTENT_TYPES),
  language: fc.constantFrom(undefined, 'xx', ...LANGUAGE_CODES),
  country: fc.constantFrom(undefined, 'US', 'GB', 'IN', 'ZZ'),
  answers: fc.constantFrom(undefined, { know_sender: 'no', asked_for_code: 'yes', confirmed_by_phone: 'unsure' }),
});

describe.each([
  ['rules alone', createEngine()],
  ['models', createEngine(await loadModels(readModelFile))],
])('with %s', (_, engine) => {
  const scan = (content) => engine.scan({ content, contentType: 'message' });
  const level = (content) => RISK_LEVELS.indexOf(scan(content).riskLevel);

  test.each(SCAMS)('flags: %s', (content) => {
    expect(scan(content).riskLevel).not.toBe('low');
  });

  test.each(GENUINE)('leaves alone: %s', (content) => {
    expect(scan(content).riskLevel).toBe('low');
  });

  test('any request gets a result that fits the contract, with its evidence in range', () => {
    fc.assert(
      fc.property(anyRequest, (request) => {
        const verdict = engine.scan(request);
        scanResultSchema.validateSync({ id: 'test', ...verdict }, { strict: true });
        expect(verdict.scamType === null).toBe(verdict.riskLevel === 'low');
        expect(verdict.riskLevel === 'low' || verdict.redFlags.length > 0).toBe(true);
        for (const { start = 0, end = 0, message } of verdict.signals) {
          expect(start <= end && end <= request.content.length).toBe(true);
          expect(message).not.toMatch(/[\p{Cc}\p{Cs}]/u);
        }
        expect(engine.scan(request)).toEqual(verdict);
      }),
      { seed: 4, numRuns: 600 },
    );
  });

  test.each(Object.entries(VARIATIONS))('%s changes nothing', (_, variation) => {
    fc.assert(
      fc.property(fc.constantFrom(...SCAMS, ...GENUINE), variation, (content, vary) => {
        const [plain, varied] = [scan(content), scan(vary(content))];
        expect([varied.score, varied.scamKind, signalIds(varied)]).toEqual([
          plain.score,
          plain.scamKind,
          signalIds(plain),
        ]);
      }),
      { seed: 5, numRuns: 150 },
    );
  });

  test.each(Object.entries(TRICKS))('%s cannot talk it out of a verdict', (_, trick) => {
    fc.assert(
      fc.property(fc.constantFrom(...SCAMS), trick, (content, disguise) => {
        expect(level(disguise(content))).toBeGreaterThanOrEqual(level(content));
      }),
      { seed: 6, numRuns: 150 },
    );
  });
});

test('a story that asks for nothing is not high until its question is answered', async () => {
  const engine = createEngine(await loadModels(readModelFile));
  const rate = (content) => engine.scan({ content }).riskLevel;
  const story = 'Hi Mum, this is my new number, my phone broke.';
  expect(rate(story)).not.toBe('high');
  expect(rate(`${story} Please transfer £950 for my rent today.`)).toBe('high');
});
