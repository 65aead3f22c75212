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
    expect(await new Verdicts(watched, cache, { ...settings, ...changed }).judge(asked)).toEqual(engine.scan(asked));
    return computed;
  }
  expect([await isComputed(request), await isComputed(request)]).toEqual([true, false]);
  expect(await isComputed({ ...request, language: 'de' })).toBe(true);
  expect(await isComputed({ ...request, answers: { any: 'yes' } })).toBe(true);
  expect(await isComputed(request, '2')).toBe(true);
  expect(await isComputed(request, '1', { SCAN_SEAL_KEYS: ['rotated'] })).toBe(true);
});
