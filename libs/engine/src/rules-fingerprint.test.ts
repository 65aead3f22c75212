import { createEngine } from './engine.ts';
import { fingerprintSources } from './testing/fingerprint.ts';

test('the version matches the sources; if it does not, run `npm run engine:stamp` and commit the result', () => {
  expect(createEngine().version).toBe(fingerprintSources());
});
