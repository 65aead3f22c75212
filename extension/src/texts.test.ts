import { LANGUAGE_CODES } from '@scamsieve/contracts/languages';
import { readFileSync } from 'node:fs';

const read = (language) => JSON.parse(readFileSync(new URL(`texts/${language}.json`, import.meta.url), 'utf8'));
const blanks = (texts) => Object.entries(texts).map(([id, text]) => [id, text.match(/\{\w+\}/g)]);

test.each(LANGUAGE_CODES)('%s has every text, in a form that browsers take', (language) => {
  const texts = read(language);
  expect(blanks(texts)).toEqual(blanks(read('en')));
  expect(texts.description.length).toBeLessThanOrEqual(132);
  // A browser would read a dollar sign as a placeholder of its own.
  expect(Object.values(texts).filter((text) => /^\s*$|\$|\bsafe\b/i.test(text))).toEqual([]);
});
