import { object } from 'yup';
import { StartupError, url } from '../settings.ts';
import type { JobStore } from './jobs.ts';

export const JOBS_SCHEMA = 'jobs';

/** For the processes of a cluster that add or handle jobs. */
export const jobsSettings = object({ REDIS_JOBS_URL: url('redis', 'rediss').required('${path} is required') });

/** For embedded mode. PGlite's connections share one session, so a NOTIFY does not reach the one that listens. */
export async function postgresJobStore(connectionString: string): Promise<JobStore> {
  const { createPostgresBackend } = await import('bullmq');
  return {
    connection: { connectionString, schema: JOBS_SCHEMA, migrate: true, max: 1 },
    createBackend: createPostgresBackend as JobStore['createBackend'],
    wakesWorkers: false,
  };
}

export async function redisJobStore(url: string | undefined): Promise<JobStore> {
  if (!url) throw new StartupError('REDIS_JOBS_URL is required');
  const { createRedisBackend } = await import('bullmq');
  return {
    connection: { url, retryStrategy: () => 500 },
    createBackend: createRedisBackend,
    wakesWorkers: true,
  };
}
