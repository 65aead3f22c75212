import { Redis } from 'ioredis';
import type { Log } from '../log.ts';

const SILENCE_LIMIT_MS = 1000;

/** A connection for data that can be lost: while Redis is down or silent, commands fail at once. */
export function connectRedis(url: string, log: Log): Redis {
  const redis = new Redis(url, {
    enableOfflineQueue: false,
    enableAutoPipelining: true,
    maxRetriesPerRequest: 0,
    socketTimeout: SILENCE_LIMIT_MS,
    retryStrategy: () => 500,
  });
  let isKnownDown = false;
  redis.on('ready', () => (isKnownDown = false));
  redis.on('error', (err) => {
    if (!isKnownDown) log.warn({ err }, 'Redis is unavailable; going on without it');
    isKnownDown = true;
  });
  return redis;
}
