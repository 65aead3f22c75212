import { jest } from '@jest/globals';
import { Recurring } from './recurring.ts';

afterEach(() => jest.useRealTimers());

test('a task may name its next pause, and has the usual one after that or a failure', async () => {
  jest.useFakeTimers({ now: 0 });
  const outcomes = [() => Promise.resolve(10), () => Promise.resolve(), () => Promise.reject(new Error('Down'))];
  const starts = [];
  const task = () => outcomes[(starts.push(Date.now()) - 1) % 3]();
  const recurring = new Recurring('Task', 1000, task, { warn: () => undefined });
  await jest.advanceTimersByTimeAsync(2015);
  await recurring.stop();
  expect(starts).toEqual([0, 10, 1010, 2010]);
});
