import { LRUCache } from 'lru-cache';
import { Cache } from './cache.ts';

const MAX_BYTES = 32 * 1024 * 1024;

export class MemoryCache extends Cache {
  // Strings, because a small Buffer can keep a whole shared slab alive.
  private readonly entries = new LRUCache<string, string>({
    maxSize: MAX_BYTES,
    sizeCalculation: (value, key) => value.length + key.length,
  });

  get(key: string): Promise<Buffer | undefined> {
    const value = this.entries.get(key);
    return Promise.resolve(value === undefined ? undefined : Buffer.from(value, 'latin1'));
  }

  set(key: string, value: Buffer, seconds: number): void {
    this.entries.set(key, value.toString('latin1'), { ttl: seconds * 1000 });
  }
}
