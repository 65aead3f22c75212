import fc from 'fast-check';
import { axisTop } from './scale.ts';

test('an axis holds its largest value, wastes at most half of its height, and has a whole middle', () => {
  expect(axisTop(0)).toBe(2);
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e9 }), (largest) => {
      const top = axisTop(largest);
      return top >= largest && top <= 2 * largest && Number.isInteger(top / 2);
    }),
    { seed: 1 },
  );
});
