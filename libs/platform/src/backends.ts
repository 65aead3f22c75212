import { RateLimiterMemory, RateLimiterRedis, type RateLimiterAbstract } from 'rate-limiter-flexible';
import type { InferType } from 'yup';
import type { Broker } from './broker/broker.ts';
import { KafkaBroker } from './broker/kafka/kafka-broker.ts';
import { kafkaSettings } from './broker/kafka/kafka-settings.ts';
import type { Cache } from './cache/cache.ts';
import { MemoryCache } from './cache/memory-cache.ts';
import { RedisCache } from './cache/redis-cache.ts';
import { connectRedis } from './cache/redis.ts';
import { Jobs } from './jobs/jobs.ts';
import { postgresJobStore, redisJobStore } from './jobs/stores.ts';
import type { Log } from './log.ts';
import { url } from './settings.ts';

export interface RateLimit {
  name: string;
  requests: number;
  seconds: number;
}

/** All that differs between embedded mode and the cluster. A service is handed one and cannot tell which. */
export interface Backends {
  broker: Broker;
  cache: Cache;
  jobs: Jobs;
  createLimiter(limit: RateLimit): RateLimiterAbstract;
  close(): Promise<void>;
}

export const clusterSettings = kafkaSettings.shape({
  REDIS_CACHE_URL: url('redis', 'rediss').required('${path} is required'),
});

function limiterOptions({ name, requests, seconds }: RateLimit) {
  return { keyPrefix: `limit:${name}`, points: requests, duration: seconds };
}

export function embeddedBackends(broker: Broker, databaseUrl: string, log: Log): Backends {
  const jobs = new Jobs(() => postgresJobStore(databaseUrl), log);
  return {
    broker,
    cache: new MemoryCache(),
    jobs,
    createLimiter: (limit) => new RateLimiterMemory(limiterOptions(limit)),
    close: () => broker.close().finally(() => jobs.close()),
  };
}

interface ClusterSettings extends InferType<typeof clusterSettings> {
  REDIS_JOBS_URL?: string;
}

export function clusterBackends(service: string, settings: ClusterSettings, log: Log): Backends {
  const broker = new KafkaBroker(`scamsieve-${service}`, settings, log);
  const redis = connectRedis(settings.REDIS_CACHE_URL, log);
  const jobs = new Jobs(() => redisJobStore(settings.REDIS_JOBS_URL), log);
  return {
    broker,
    cache: new RedisCache(redis),
    jobs,
    // While Redis is down, each process counts for itself.
    createLimiter: (limit) =>
      new RateLimiterRedis({
        ...limiterOptions(limit),
        storeClient: redis,
        insuranceLimiter: new RateLimiterMemory(limiterOptions(limit)),
      }),
    close: () => broker.close().finally(() => jobs.close().finally(() => redis.disconnect())),
  };
}
