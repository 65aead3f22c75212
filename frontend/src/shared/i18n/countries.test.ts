import { countryOfTags, defaultCountry, listCountries, rememberCountry } from './countries.ts';

test.each([
  [['pt-BR'], 'BR'],
  [['zh-Hant-TW'], 'TW'],
  [['de', 'es-419', 'en-gb'], 'GB'],
  [['ar'], ''],
])('the tags %j name the country %j', (tags, country) => {
  expect(countryOfTags(tags)).toBe(country);
});

test.each([
  ['IN', 'IN'],
  ['', ''],
  ['nowhere', 'US'],
])('with %j stored, an en-US browser starts with %j', (stored, country) => {
  rememberCountry(stored);
  expect(defaultCountry()).toBe(country);
});

test("countries are named and sorted in the reader's language", () => {
  const names = listCountries('de').map(({ name }) => name);
  expect(names.slice(0, 2)).toEqual(['Afghanistan', 'Ägypten']);
});
