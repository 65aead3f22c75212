import type { Redis } from 'ioredis';
import { Batcher } from '../batcher.ts';
import { Cache } from './cache.ts';

const MAX_KEYS_PER_READ = 1000;

export class RedisCache extends Cache {
  private readonly reads = new Batcher<string, Buffer | null>((keys) => this.redis.mgetBuffer(keys), {
    max: MAX_KEYS_PER_READ,
  });

  constructor(private readonly redis: Redis) {
    super();
  }

  async get(key: string): Promise<Buffer | undefined> {
    return (await this.reads.add(key).catch(() => null)) ?? undefined;
  }

  set(key: string, value: Buffer, seconds: number): void {
    this.redis.set(key, value, 'EX', seconds).catch(() => undefined);
  }
}
