import { createEngine } from '@scamsieve/engine/engine';
import { MemoryCache } from '@scamsieve/platform/cache/memory-cache';
import { Assessments } from './assessments.ts';

const engine = createEngine();
const request = { content: 'Send me the code that you just received' };
const settings = { SCAN_HASH_KEY: 'hash', SCAN_SEAL_KEYS: ['seal'], VERDICT_CACHE_SECONDS: 60 };

test('an assessment is reused only for the same request, engine version and seal', async () => {
  const cache = new MemoryCache();
  async function isComputed(asked, version = '1', changed = {}) {
    let computed = false;
    const watched = { version, assess: (given) => ((computed = true), engine.assess(given)) };
    expect(await new Assessments(watched, cache, { ...settings, ...changed }).of(asked, Infinity)).toEqual(
      engine.assess(asked),
    );
    return computed;
  }
  expect([await isComputed(request), await isComputed(request)]).toEqual([true, false]);
  expect(await isComputed({ ...request, language: 'de', answers: { any: 'yes' } })).toBe(false);
  expect(await isComputed({ ...request, country: 'DE' })).toBe(true);
  expect(await isComputed(request, '2')).toBe(true);
  expect(await isComputed(request, '1', { SCAN_SEAL_KEYS: ['rotated'] })).toBe(true);
});

test('simultaneous retries share one run of the engine, and a request past its deadline gets none', async () => {
  const judged = [];
  const watched = { version: '1', assess: (given) => (judged.push(given), engine.assess(given)) };
  const assessments = new Assessments(watched, new MemoryCache(), settings);
  await expect(assessments.of(request, 0)).rejects.toMatchObject({ code: 'service_unavailable' });
  await Promise.all([assessments.of(request, Infinity), assessments.of(request, Infinity)]);
  expect(judged).toEqual([request]);
});
