import { LANGUAGE_CODES } from '@scamsieve/contracts/languages';
import { createEngine } from '@scamsieve/engine/engine';
import { readModels } from '../verdicts/load-engine.ts';
import { JudgedExamples } from './judged-examples.ts';

const examples = new JudgedExamples(createEngine(await readModels()));

test.each(LANGUAGE_CODES)(
  'in %s, the scams among the examples are flagged and the genuine notice is not',
  (language) => {
    const flagged = examples
      .in(language)
      .map(({ name, result }) => [name, result.riskLevel !== 'low' || result.questions.length > 0]);
    expect(Object.fromEntries(flagged)).toEqual({ parcel: true, relative: true, link: true, bank: false });
  },
);

test('an answer changes the example that asks', () => {
  const scoreAfter = (answer?) => examples.in('en', answer).find(({ name }) => name === 'relative').result.score;
  expect(scoreAfter('yes')).toBeLessThan(scoreAfter());
});
