import { pauseAfter } from './queue.ts';

test('pauses double up to a quarter of an hour, and chance takes off a fifth at most', () => {
  expect([1, 2, 3, 9, 5000].map((attempts) => pauseAfter(attempts, 0) / 1000)).toEqual([5, 10, 20, 900, 900]);
  expect(pauseAfter(1, 1)).toBe(4000);
});
