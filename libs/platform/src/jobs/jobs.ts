import type { BackendFactory, IQueueBackend, Queue } from 'bullmq';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '../log.ts';

/** BullMQ waits without end for a store that is away. */
const PATIENCE_MS = 3000;
const IDLE_POLL_SECONDS = 30;
const COMPLAIN_EVERY_MS = 30_000;

export interface NewJob<Data> {
  /** A job is not added while another with its id is waiting or running. It may not contain a colon. */
  id: string;
  data: Data;
  delayMs?: number;
}

/** Where BullMQ keeps its jobs. */
export interface JobStore {
  connection: object;
  createBackend: BackendFactory<IQueueBackend, object>;
  /** Whether the store itself tells an idle worker about a new job. */
  wakesWorkers: boolean;
}

type AnyQueue = Queue<unknown, void, string, unknown, void, string, IQueueBackend, object>;

async function patiently(work: Promise<unknown>): Promise<void> {
  const giveUp = sleep(PATIENCE_MS, undefined, { ref: false }).then(() => {
    throw new Error('The job store does not answer.');
  });
  await Promise.race([work, giveUp]);
}

/**
 * BullMQ's queues. A job runs once and is then forgotten, whatever its outcome, and the store can lose it: keep the
 * truth in a table, and only ids in the job. Nothing is loaded or connected until it is used.
 */
export class Jobs {
  private readonly queues = new Map<string, Promise<AnyQueue>>();
  private readonly idlers = new Map<IQueueBackend, string>();
  private complainedAt = 0;

  constructor(
    private readonly openStore: () => Promise<JobStore>,
    private readonly log: Log,
  ) {}

  /** Never call this inside a transaction: on PGlite it would wait for that transaction to end. */
  async add<Data>(name: string, jobs: NewJob<Data>[]): Promise<void> {
    if (jobs.length === 0) return;
    const queue = await this.queue(name);
    const opts = { removeOnComplete: true, removeOnFail: true };
    await patiently(
      queue.addBulk(
        jobs.map(({ id, data, delayMs }) => ({ name, data, opts: { ...opts, jobId: id, delay: delayMs } })),
      ),
    );
    for (const [backend, waitsFor] of this.idlers) {
      // Cuts the worker's wait short, after which it looks for jobs.
      if (waitsFor === name) await backend.disconnectBlocking().then(() => backend.reconnectBlocking());
    }
  }

  /** Handles a queue's jobs. Returns its stop function, which lets those in hand finish. */
  async work<Data>(
    name: string,
    concurrency: number,
    handle: (data: Data) => Promise<void>,
  ): Promise<() => Promise<void>> {
    const [{ Worker }, { connection, createBackend, wakesWorkers }] = await Promise.all([
      import('bullmq'),
      this.openStore(),
    ]);
    const running = new Set<Promise<void>>();
    const worker = new Worker<Data, void, string, IQueueBackend, number, object>(
      name,
      ({ data }) => {
        const job = handle(data).finally(() => running.delete(job));
        running.add(job);
        return job;
      },
      { connection, concurrency, ...(!wakesWorkers && { drainDelay: IDLE_POLL_SECONDS }) },
      createBackend,
    );
    worker.on('error', (err) => this.complain(err));
    worker.on('failed', (job, err) => this.log.warn({ err, queue: name, job: job?.id }, 'Job failed'));
    if (!wakesWorkers) this.idlers.set(worker.getBackend(), name);
    return async () => {
      this.idlers.delete(worker.getBackend());
      await patiently(worker.close()).catch(() => Promise.allSettled(running));
    };
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.queues.values()].map(async (queue) => patiently((await queue).close())));
  }

  private queue(name: string): Promise<AnyQueue> {
    const open = async (): Promise<AnyQueue> => {
      const [{ Queue }, { connection, createBackend }] = await Promise.all([import('bullmq'), this.openStore()]);
      const queue: AnyQueue = new Queue(name, { connection }, createBackend);
      // BullMQ remembers a failed first connection for good, so the next use gets a new queue.
      queue.waitUntilReady().catch(() => {
        this.queues.delete(name);
        return queue.close().catch(() => undefined);
      });
      return queue.on('error', (err) => this.complain(err));
    };
    const queue = this.queues.get(name) ?? open();
    this.queues.set(name, queue);
    return queue;
  }

  private complain(err: Error): void {
    if (Date.now() - this.complainedAt < COMPLAIN_EVERY_MS) return;
    this.complainedAt = Date.now();
    this.log.warn({ err }, 'The job store is unavailable');
  }
}
