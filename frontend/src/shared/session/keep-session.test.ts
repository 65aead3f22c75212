import { jest } from '@jest/globals';
import { combineSlices, configureStore } from '@reduxjs/toolkit';
import { baseApi } from '../api/base-api.ts';
import { storageKey } from '../storage.ts';
import { signedIn } from './current-user.ts';
import { keepSession } from './keep-session.ts';
import { STORED_AS, writeNote } from './session-note.ts';
import { sessionSlice } from './session-slice.ts';

const USER = { id: 'ada', role: 'free', expiresIn: 900 };
const ENDED = { code: 'session_ended' };

// Node's Request takes neither a relative address nor jsdom's AbortSignal.
globalThis.Request = class {
  constructor(public url) {}
};

let answers, refreshes, store, stop;

const user = () => store.getState().session.user;
const pass = (seconds) => jest.advanceTimersByTimeAsync(seconds * 1000);

function setHidden(hidden) {
  Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}

beforeEach(() => {
  jest.useFakeTimers({ now: 0, doNotFake: ['queueMicrotask', 'nextTick'] });
  answers = { user: [USER], refresh: [USER] };
  refreshes = [];
  globalThis.fetch = async (request) => {
    const name = (request.url ?? request).split('/').pop();
    if (name === 'refresh') refreshes.push(Date.now() / 1000);
    const [body, status = 200] = answers[name];
    return Response.json(body, { status });
  };
  setHidden(false);
  store = configureStore({
    reducer: combineSlices(baseApi, sessionSlice),
    middleware: (defaults) => defaults({ serializableCheck: false }).concat(baseApi.middleware),
  });
  store.dispatch(signedIn(USER));
  stop = store.dispatch(keepSession());
});

afterEach(() => {
  stop();
  jest.useRealTimers();
});

test('the cookie is refreshed once, within 90 seconds of its expiry', async () => {
  await pass(1000);
  expect(refreshes).toEqual([840]);
});

test('a hidden page waits, and refreshes when it is shown again', async () => {
  await pass(1);
  setHidden(true);
  await pass(1999);
  expect(refreshes).toEqual([]);
  setHidden(false);
  await pass(1);
  expect([refreshes, user().id]).toEqual([[2000], 'ada']);
});

test("another tab's refresh counts for this one", async () => {
  await pass(800);
  writeNote(USER);
  await pass(200);
  expect(refreshes).toEqual([]);
});

test('an outage signs nobody out, and is retried at doubling waits', async () => {
  answers.refresh = [{}, 503];
  await pass(841);
  answers.refresh = [USER];
  await pass(100);
  expect([refreshes, user().id]).toEqual([[840, 840.2, 840.6, 841.4], 'ada']);
});

test('a session ended elsewhere is signed out at the next check', async () => {
  await pass(1);
  answers = { user: [ENDED, 401], refresh: [ENDED, 401] };
  await pass(60);
  expect([user(), localStorage.getItem(storageKey(STORED_AS))]).toEqual([null, null]);
});

test('a change of role shows within a minute', async () => {
  await pass(1);
  answers.user = [{ ...USER, role: 'premium' }];
  await pass(58);
  expect(user().role).toBe('free');
  await pass(2);
  expect(user().role).toBe('premium');
});
