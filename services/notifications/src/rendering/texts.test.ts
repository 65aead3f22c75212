import { LANGUAGE_CODES } from '@scamsieve/contracts/languages';
import { GROUPS } from './groups.ts';
import { TEXTS } from './texts.ts';

const flatten = (texts, path = '') =>
  typeof texts === 'string'
    ? [[path, texts]]
    : Object.entries(texts).flatMap(([key, t]) => flatten(t, `${path}/${key}`));
const blanks = (texts) => flatten(texts).map(([path, text]) => [path, (text.match(/\{\w+\}/g) ?? []).sort()]);

test.each(LANGUAGE_CODES.filter((language) => language !== 'en'))(
  'the texts in %s have the blanks of the English ones, and sentences of their own',
  (language) => {
    for (const texts of [TEXTS, ...GROUPS.map((group) => group.texts)]) {
      expect(blanks(texts[language])).toEqual(blanks(texts.en));
      const english = new Map(flatten(texts.en));
      // A single word, such as "Pro" or "Link", may be the same.
      const same = flatten(texts[language]).filter(([path, text]) => text === english.get(path));
      expect(same.filter(([, text]) => /\w \w/.test(text))).toEqual([]);
    }
  },
);

test('no two groups have a template of the same name', () => {
  const names = GROUPS.flatMap((group) => group.names);
  expect(names).toEqual([...new Set(names)]);
});
