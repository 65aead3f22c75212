import { createEngine } from '@scamsieve/engine/engine';
import { MemoryCache } from '@scamsieve/platform/cache/memory-cache';
import { Verdicts } from './verdicts.ts';

const engine = createEngine();
const request = { content: 'Send me the code that you just received' };
const settings = { SCAN_HASH_KEY: 'hash', SCAN_SEAL_KEYS: ['seal'], VERDICT_CACHE_SECONDS: 60 };

test('a verdict is reused only for the same request, engine version and seal', async () => {
  const cache = new MemoryCache();
  async function isComputed(asked, version = '1', changed = {}) {
    let computed = false;
    const watched = { version, scan: (given) => ((computed = true), engine.scan(given)) };
    expect(await new Verdicts(watched, cache, { ...settings, ...changed }).judge(asked, Infinity)).toEqual(
      engine.scan(asked),
    );
    return computed;
  }
  expect([await isComputed(request), await isComputed(request)]).toEqual([true, false]);
  expect(await isComputed({ ...request, language: 'de' })).toBe(true);
  expect(await isComputed({ ...request, answers: { any: 'yes' } })).toBe(true);
  expect(await isComputed(request, '2')).toBe(true);
  expect(await isComputed(request, '1', { SCAN_SEAL_KEYS: ['rotated'] })).toBe(true);
});

test('simultaneous retries share one run of the engine, and a request past its deadline gets none', async () => {
  const judged = [];
  const watched = { version: '1', scan: (given) => (judged.push(given), engine.scan(given)) };
  const verdicts = new Verdicts(watched, new MemoryCache(), settings);
  await expect(verdicts.judge(request, 0)).rejects.toMatchObject({ code: 'service_unavailable' });
  await Promise.all([verdicts.judge(request, Infinity), verdicts.judge(request, Infinity)]);
  expect(judged).toEqual([request]);
});
