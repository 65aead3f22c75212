import type { Redis } from 'ioredis';
import { Batcher } from '../batcher.ts';
import { Cache } from './cache.ts';

const MAX_KEYS = 1000;

// MSET takes no expiry, and a command for each key costs more in the client than in Redis.
const SET_ALL = "for i, key in ipairs(KEYS) do redis.call('SET', key, ARGV[2 * i - 1], 'EX', ARGV[2 * i]) end";

interface Entry {
  key: string;
  value: Buffer;
  seconds: number;
}

export class RedisCache extends Cache {
  private readonly reads = new Batcher<string, Buffer | null>((keys) => this.redis.mgetBuffer(keys), { max: MAX_KEYS });
  private readonly writes = new Batcher<Entry>((entries) => this.write(entries), { max: MAX_KEYS });

  constructor(private readonly redis: Redis) {
    super();
  }

  async get(key: string): Promise<Buffer | undefined> {
    return (await this.reads.add(key).catch(() => null)) ?? undefined;
  }

  set(key: string, value: Buffer, seconds: number): void {
    void this.writes.add({ key, value, seconds });
  }

  private async write(entries: Entry[]): Promise<undefined> {
    const keys = entries.map(({ key }) => key);
    const values = entries.flatMap(({ value, seconds }) => [value, seconds]);
    await this.redis.eval(SET_ALL, keys.length, ...keys, ...values).catch(() => undefined);
  }
}
