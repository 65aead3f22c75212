import { jest } from '@jest/globals';
import { track } from './analytics.ts';
import { readConsent, saveConsent } from './consent.ts';

let sent;
const choose = (analytics) => saveConsent({ analytics, referral: true });

beforeEach(() => {
  jest.useFakeTimers();
  localStorage.clear();
  sent = [];
  globalThis.fetch = async (_url, { body, credentials }) => void sent.push([credentials, ...JSON.parse(body).events]);
});
afterEach(() => jest.useRealTimers());

test('nothing is counted before consent, after a refusal, or once consent is taken back', () => {
  track('scan_started');
  choose(false);
  track('scan_started');
  choose(true);
  jest.runAllTimers();
  track('scan_started');
  choose(false);
  jest.runAllTimers();
  expect(sent).toEqual([]);
});

test('events travel together and without cookies: after a pause, when the page is left, or when there are 20', () => {
  choose(true);
  track('scan_started');
  track('scan_completed');
  jest.runAllTimers();
  track('extension_click');
  document.dispatchEvent(new Event('visibilitychange'));
  for (let count = 0; count < 21; count++) track('admin_view');
  jest.runAllTimers();
  expect(sent).toEqual([
    ['omit', 'scan_started', 'scan_completed'],
    ['omit', 'extension_click'],
    ['omit', ...Array(20).fill('admin_view')],
    ['omit', 'admin_view'],
  ]);
});

test('a choice lapses after a year, and a damaged one allows nothing', () => {
  choose(true);
  jest.advanceTimersByTime(365 * 86_400_000);
  expect(readConsent()).toBeUndefined();
  for (const stored of ['null', '{', '{"analytics":true}']) {
    localStorage.setItem('scamsieve.consent', stored);
    expect(readConsent()).toBeUndefined();
  }
});
