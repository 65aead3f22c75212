import { swipeStep } from './swipe.ts';

test.each([
  [-51, 0, 'ltr', 1],
  [51, 0, 'ltr', -1],
  [-51, 0, 'rtl', -1],
  [51, 0, 'rtl', 1],
  [-50, 0, 'ltr', 0],
  [-60, 200, 'ltr', 0],
])('moving by (%d, %d) in %s steps by %d', (x, y, direction, step) => {
  expect(swipeStep({ x, y }, direction)).toBe(step);
});
