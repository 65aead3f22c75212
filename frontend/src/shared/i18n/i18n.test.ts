import { jest } from '@jest/globals';
import i18next from 'i18next';
import { chooseLanguage, pickLanguage, startI18n } from './i18n.ts';

afterEach(() => {
  jest.restoreAllMocks();
  localStorage.clear();
});

test.each([
  [['pt-BR', 'en'], 'pt'],
  [['nl-NL', 'de-DE', 'en'], 'de'],
  [['nl', 'en-GB', 'fr'], 'en'],
  [[undefined, 'ZH-Hant-TW'], 'zh'],
  [['nl'], 'en'],
  [[], 'en'],
])('the tags %j pick %s', (tags, language) => {
  expect(pickLanguage(tags)).toBe(language);
});

test("starts in the browser's language, until the reader chooses another", async () => {
  jest.spyOn(navigator, 'languages', 'get').mockReturnValue(['fr-CA']);
  await startI18n();
  expect(document.documentElement).toMatchObject({ lang: 'fr', dir: 'ltr' });

  await chooseLanguage('ar');
  await startI18n();
  expect(document.documentElement).toMatchObject({ lang: 'ar', dir: 'rtl' });
});

test('the last choice wins, however long the others take to load', async () => {
  await startI18n();
  await Promise.all([chooseLanguage('hi'), chooseLanguage('en')]);
  expect(i18next.language).toBe('en');
});

test('works when storage is blocked', async () => {
  for (const method of ['getItem', 'setItem']) {
    jest.spyOn(Storage.prototype, method).mockImplementation(() => {
      throw new DOMException('Blocked', 'SecurityError');
    });
  }
  await startI18n();
  expect(await chooseLanguage('ru')).toBe(true);
  expect([1, 3, 5].map((count) => i18next.t('quota.left', { count }))).toEqual([
    'Осталась 1 проверка',
    'Осталось 3 проверки',
    'Осталось 5 проверок',
  ]);
});
