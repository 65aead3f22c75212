import type { Topic } from '@scamsieve/contracts/topics';
import type { Consumer, ConsumerConfig, ConsumerRunConfig, Kafka } from 'kafkajs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '../../log.ts';
import { QUICK_RETRY } from './client.ts';

const RESTART_DELAY_MS = 500;
const STUCK_AFTER_MS = 120_000;

// kafkajs sends heartbeats between fetches, and learns of a rebalance from them, so a rebalance
// pauses a group for about one fetch wait. The session is the shortest that brokers allow by default.
const GROUP_TIMING = { maxWaitTimeInMs: 500, heartbeatInterval: 400, sessionTimeout: 6000, rebalanceTimeout: 6000 };

export interface ConsumerPlan {
  topic: Topic;
  fromBeginning: boolean;
  /** Called for each new connection. */
  group: () => ConsumerConfig;
  run: ConsumerRunConfig;
}

/** Keeps a consumer running. kafkajs stops for good on some errors, so each crash gets a new consumer. */
export class SupervisedConsumer {
  private readonly stopping = new AbortController();
  private readonly supervision: Promise<void>;
  private endCurrent: (() => void) | undefined;
  private receiving = false;
  private lastSignOfLife = Date.now();

  constructor(
    private readonly kafka: Kafka,
    private readonly plan: ConsumerPlan,
    private readonly provision: () => Promise<void>,
    private readonly log: Log,
  ) {
    this.supervision = this.supervise();
  }

  isReady(): boolean {
    return this.receiving;
  }

  isLive(): boolean {
    return this.stopping.signal.aborted || Date.now() - this.lastSignOfLife < STUCK_AFTER_MS;
  }

  /** Leaves the group, so that its partitions move at once instead of after the session timeout. */
  async stop(): Promise<void> {
    this.stopping.abort();
    this.endCurrent?.();
    await this.supervision;
  }

  private async supervise(): Promise<void> {
    const { signal } = this.stopping;
    let lastFailure = '';
    while (!signal.aborted) {
      const consumer = this.kafka.consumer({
        ...GROUP_TIMING,
        ...this.plan.group(),
        allowAutoTopicCreation: false,
        retry: { ...QUICK_RETRY, restartOnFailure: () => Promise.resolve(false) },
      });
      try {
        await this.provision();
        if (!signal.aborted) await this.consume(consumer);
      } catch (error) {
        const isNews = this.receiving || String(error) !== lastFailure;
        if (isNews) this.log.warn({ err: error, topic: this.plan.topic.name }, 'Kafka consumer is down; retrying');
        lastFailure = String(error);
      }
      this.receiving = false;
      // A consumer that keeps trying is not stuck: restarting the process would not bring Kafka back.
      this.lastSignOfLife = Date.now();
      await consumer.disconnect().catch(() => undefined);
      await sleep(RESTART_DELAY_MS, undefined, { signal }).catch(() => undefined);
    }
  }

  /** Resolves when stopped, and rejects on a crash. */
  private consume(consumer: Consumer): Promise<void> {
    const { topic, fromBeginning, run } = this.plan;
    // Only after a fetch are the starting offsets fixed, so that nothing sent from now on is skipped.
    consumer.on(consumer.events.FETCH, () => {
      if (!this.receiving) this.log.info({ topic: topic.name }, 'Kafka consumer is ready');
      this.receiving = true;
    });
    consumer.on(consumer.events.HEARTBEAT, () => (this.lastSignOfLife = Date.now()));
    const start = async (): Promise<void> => {
      await consumer.connect();
      await consumer.subscribe({ topics: [topic.name], fromBeginning });
      await consumer.run(run);
    };
    return new Promise((resolve, reject) => {
      consumer.on(consumer.events.CRASH, ({ payload }) => reject(payload.error));
      const started = start().catch(reject);
      this.endCurrent = () => resolve(started);
    });
  }
}
