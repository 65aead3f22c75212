import kafkajs, { type Kafka, type Producer } from 'kafkajs';
import { Batcher } from '../../batcher.ts';
import type { Message } from '../broker.ts';

/** Half of what a broker accepts in one batch by default. */
const MAX_BATCH_BYTES = 512 * 1024;
const RECORD_OVERHEAD_BYTES = 64;

/** Sends what is published meanwhile in one produce request. */
export class BatchingProducer {
  private readonly producer: Producer;
  private readonly batcher = new Batcher<Message>((messages) => this.send(messages), {
    max: MAX_BATCH_BYTES,
    weigh: ({ value }) => (value?.length ?? 0) + RECORD_OVERHEAD_BYTES,
  });
  private connected = false;

  constructor(
    kafka: Kafka,
    private readonly provision: () => Promise<void>,
  ) {
    // Messages without a key go to the partitions in turn, so a retry reaches another replica.
    const createPartitioner = kafkajs.Partitioners.DefaultPartitioner;
    this.producer = kafka.producer({ createPartitioner, allowAutoTopicCreation: false });
  }

  publish(message: Message): Promise<void> {
    return this.batcher.add(message);
  }

  async close(): Promise<void> {
    await this.batcher.settled();
    await this.producer.disconnect();
  }

  private async send(messages: Message[]): Promise<undefined> {
    const topicMessages = [...new Set(messages.map(({ topic }) => topic))].map((name) => ({
      topic: name,
      messages: messages
        .filter(({ topic }) => topic === name)
        .map(({ key, value, inbox }) => ({ key, value, partition: inbox })),
    }));
    try {
      if (!this.connected) {
        await this.provision();
        await this.producer.connect();
        this.connected = true;
      }
      await this.producer.sendBatch({ topicMessages });
    } catch (error) {
      // kafkajs can keep stale broker addresses after an outage; a new connection starts from the seeds.
      this.connected = false;
      await this.producer.disconnect();
      throw error;
    }
  }
}
