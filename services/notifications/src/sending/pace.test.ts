import { jest } from '@jest/globals';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { Pace } from './pace.ts';

afterEach(() => jest.useRealTimers());

test('alerts leave a part of each second to notices, and both together keep to the rate', async () => {
  jest.useFakeTimers();
  const createLimiter = ({ requests, seconds }) => new RateLimiterMemory({ points: requests, duration: seconds });
  const pace = new Pace({ createLimiter }, 10);
  const passed = { alerts: 0, notices: 0 };
  for (let count = 0; count < 12; count++) void pace.wait(true).then(() => passed.alerts++);
  await jest.advanceTimersByTimeAsync(500);
  for (let count = 0; count < 3; count++) void pace.wait(false).then(() => passed.notices++);
  await jest.advanceTimersByTimeAsync(400);
  expect(passed).toEqual({ alerts: 8, notices: 2 });
  await jest.advanceTimersByTimeAsync(200);
  expect(passed).toEqual({ alerts: 12, notices: 3 });
});
