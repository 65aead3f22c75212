import { RateLimiterMemory, RateLimiterRedis, type RateLimiterAbstract } from 'rate-limiter-flexible';
import { object, type InferType } from 'yup';
import type { Broker } from './broker/broker.ts';
import { KafkaBroker } from './broker/kafka/kafka-broker.ts';
import type { Cache } from './cache/cache.ts';
import { MemoryCache } from './cache/memory-cache.ts';
import { RedisCache } from './cache/redis-cache.ts';
import { connectRedis } from './cache/redis.ts';
import { Jobs } from './jobs/jobs.ts';
import { postgresJobStore, redisJobStore } from './jobs/stores.ts';
import type { Log } from './log.ts';
import { list, url, wholeNumber } from './settings.ts';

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

export const clusterSettings = object({
  KAFKA_BROKERS: list('host:port pairs', (item) => /^[^\s/]+:\d{1,5}$/u.test(item)).required('${path} is required'),
  KAFKA_REPLICATION_FACTOR: wholeNumber(1, 1, 9),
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
  const { KAFKA_BROKERS: brokers, KAFKA_REPLICATION_FACTOR: replicationFactor } = settings;
  const broker = new KafkaBroker({ clientId: `scamsieve-${service}`, brokers, replicationFactor }, log);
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
