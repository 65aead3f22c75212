import { LANGUAGE_CODES } from '@scamsieve/contracts/languages';
import { SCAM_KINDS, SCAM_TYPES } from '@scamsieve/contracts/scan/vocabulary';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import en from './en.json' with { type: 'json' };

const PLURAL = /_(zero|one|two|few|many|other)$/;

function flatten(strings, prefix = '') {
  return Object.entries(strings).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

const placeholders = (text) => (text.match(/\{\{.*?\}\}/g) ?? []).sort();
const read = (path) => flatten(JSON.parse(readFileSync(`${import.meta.dirname}/${path}.json`, 'utf8')));
const AREAS = `${import.meta.dirname}/areas`;
const folders = [
  { folder: 'translations', english: new Map(flatten(en)) },
  ...(existsSync(AREAS) ? readdirSync(AREAS) : []).map((area) => ({
    folder: `areas/${area}`,
    english: new Map(read(`areas/${area}/en`)),
  })),
];
const files = folders.flatMap((folder) =>
  LANGUAGE_CODES.filter((code) => code !== 'en').map((language) => ({ ...folder, language })),
);

describe.each(files)('$folder in $language', ({ folder, language, english }) => {
  const load = () => read(`${folder}/${language}`);

  test('has every English key and no other, with the plural forms of its own grammar', () => {
    const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
    const wanted = [...english.keys()].flatMap((key) =>
      PLURAL.test(key) ? forms.map((form) => key.replace(PLURAL, `_${form}`)) : [key],
    );
    expect(
      load()
        .map(([key]) => key)
        .sort(),
    ).toEqual([...new Set(wanted)].sort());
  });

  test('keeps every placeholder, and leaves no text blank', () => {
    for (const [key, text] of load()) {
      const original = english.get(key.replace(PLURAL, '_other'));
      expect([key, placeholders(text), text.trim() === '']).toEqual([key, placeholders(original), false]);
    }
  });

  test('leaves no English sentence untranslated', () => {
    const copied = load().filter(([key, text]) => text === english.get(key) && text.split(' ').length > 2);
    expect(copied).toEqual([]);
  });
});

test('every scam type and kind of the contract has a name', () => {
  expect(Object.keys(en.scamTypes)).toEqual(SCAM_TYPES);
  expect(Object.keys(en.scamKinds)).toEqual(SCAM_KINDS);
});

test('nothing is ever called safe', () => {
  const texts = folders.flatMap(({ english }) => [...english.values()]);
  // This title describes a reader, and no message.
  expect(texts.filter((text) => /\bsafe/i.test(text))).toEqual(['Safe Seeker']);
});
