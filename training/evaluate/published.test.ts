import { ACCURACY } from '@scamsieve/contracts/site/accuracy';
import { readFileSync } from 'node:fs';

const baseline = JSON.parse(readFileSync(`${import.meta.dirname}/baseline.json`, 'utf8'));

test('libs/contracts/src/site/accuracy.ts has the figures of the baseline', () => {
  const measured = ['message', 'link', 'phone'].map((type) => {
    const { caught, falseAlarms } = baseline[type];
    return [type, { caught, falseAlarms }];
  });
  expect(ACCURACY).toEqual(Object.fromEntries(measured));
});
