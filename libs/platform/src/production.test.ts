import { isProduction, siteSettings } from './production.ts';
import { readSettings } from './settings.ts';

test.each([
  [{}, false],
  [{ HOST: '::1', PUBLIC_URL: 'http://LOCALHOST:3000' }, false],
  [{ PUBLIC_URL: 'http://[::1]:3000' }, false],
  [{ HOST: '0.0.0.0' }, true],
  [{ HOST: '::' }, true],
  [{ PUBLIC_URL: 'https://checker.example' }, true],
  [{ PUBLIC_URL: 'http://127.0.0.1.example' }, true],
  [{ HOST: '0.0.0.0', PRODUCTION: 'False' }, false],
  [{ PRODUCTION: 'true' }, true],
])('%j is production: %s', (environment, expected) => {
  expect(isProduction(readSettings(siteSettings, environment))).toBe(expected);
});

test('an unclear PRODUCTION is refused', () => {
  expect(() => readSettings(siteSettings, { PRODUCTION: 'nope' })).toThrow('PRODUCTION must be true or false');
});
