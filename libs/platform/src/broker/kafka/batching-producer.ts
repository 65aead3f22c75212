import kafkajs, { type ICustomPartitioner, type Kafka, type Producer } from 'kafkajs';
import { randomInt } from 'node:crypto';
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
    weigh: ({ value }) => value.length + RECORD_OVERHEAD_BYTES,
  });
  private connected = false;
  private lane = 0;

  constructor(
    kafka: Kafka,
    private readonly provision: () => Promise<void>,
  ) {
    // Requests need no order. A batch of them stays together, and the next one goes to any partition.
    const createPartitioner: ICustomPartitioner = () => {
      const byKey = kafkajs.Partitioners.DefaultPartitioner();
      return (args) => (args.message.key === undefined ? this.lane % args.partitionMetadata.length : byKey(args));
    };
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
      this.lane = randomInt(2 ** 30);
      await this.producer.sendBatch({ topicMessages });
    } catch (error) {
      // kafkajs can keep stale broker addresses after an outage; a new connection starts from the seeds.
      this.connected = false;
      await this.producer.disconnect();
      throw error;
    }
  }
}
