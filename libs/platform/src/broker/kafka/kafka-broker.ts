import { TOPICS, type Topic } from '@scamsieve/contracts/topics';
import kafkajs, { type ConsumerConfig, type EachBatchPayload, type Kafka, type PartitionAssigner } from 'kafkajs';
import { randomInt, randomUUID } from 'node:crypto';
import type { Log } from '../../log.ts';
import { Broker, type Handler, type Inbox, type Message, type ReplyHandler, type Subscription } from '../broker.ts';
import { InFlight } from '../in-flight.ts';
import { readBacklog } from './backlog.ts';
import { BatchingProducer } from './batching-producer.ts';
import { createKafkaClient } from './client.ts';
import type { KafkaSettings } from './kafka-settings.ts';
import { provisionTopics } from './provision.ts';
import { SupervisedConsumer, type ConsumerPlan } from './supervised-consumer.ts';

const MAX_MESSAGES_IN_FLIGHT = 100;
const COMMIT_INTERVAL_MS = 250;
/** Few enough to be handled well within a session. */
const EVENTS_AT_ONCE = 100;
/** A fetch ends as soon as there is a message, so a long wait only slows a rebalance. That is all an idle cluster does. */
const UNHURRIED = { maxWaitTimeInMs: 2000 };
const EMPTY = Buffer.alloc(0);

/** kafkajs cannot assign partitions by hand, but the only member of a group can choose its own. */
function assignOnly(topic: Topic, partition: number): PartitionAssigner {
  const { MemberAssignment, MemberMetadata } = kafkajs.AssignerProtocol;
  const [name, version] = ['OnePartition', 0];
  const memberAssignment = MemberAssignment.encode({
    version,
    assignment: { [topic.name]: [partition] },
    userData: EMPTY,
  });
  return () => ({
    name,
    version,
    assign: ({ members }) => Promise.resolve(members.map(({ memberId }) => ({ memberId, memberAssignment }))),
    protocol: ({ topics }) => ({ name, metadata: MemberMetadata.encode({ version, topics, userData: EMPTY }) }),
  });
}

/** A consumer stops only when its fetch ends. For those that only read into memory, `close` waits, for all at once. */
const stopUnawaited = (consumer: SupervisedConsumer): Promise<void> => Promise.resolve(void consumer.stop());

export class KafkaBroker extends Broker {
  private readonly kafka: Kafka;
  private readonly producer: BatchingProducer;
  private readonly consumers: SupervisedConsumer[] = [];
  private provisioning: Promise<void> | undefined;

  constructor(
    clientId: string,
    private readonly settings: KafkaSettings,
    private readonly log: Log,
  ) {
    super();
    this.kafka = createKafkaClient(clientId, settings, log);
    this.producer = new BatchingProducer(this.kafka, () => this.provision());
  }

  publish(message: Message): Promise<void> {
    return this.producer.publish(message);
  }

  serve(topic: Topic, handle: Handler): Subscription {
    const running = new InFlight();
    let committedAt = 0;
    // Handlers are not awaited, so the next fetch overlaps them. Offsets only spare the next owner of
    // a partition some rereading, so they are committed now and then, not after every batch.
    const eachBatch = async (payload: EachBatchPayload): Promise<void> => {
      for (const { value } of payload.batch.messages) running.add(handle(value ?? EMPTY));
      payload.resolveOffset(payload.batch.lastOffset());
      if (Date.now() - committedAt > COMMIT_INTERVAL_MS) {
        committedAt = Date.now();
        await payload.commitOffsetsIfNecessary(payload.uncommittedOffsets());
      }
      if (running.size >= MAX_MESSAGES_IN_FLIGHT) await running.settled();
    };
    const group = { groupId: `${topic.name}.servers`, ...(topic !== TOPICS.scans && { maxWaitTimeInMs: 1000 }) };
    const consumer = this.consume({
      topic,
      fromBeginning: true,
      group: () => group,
      run: { autoCommit: false, eachBatch },
    });
    return { isReady: () => consumer.isReady(), stop: () => consumer.stop().then(() => running.settled()) };
  }

  follow(topic: Topic, group: string, handle: Handler): Subscription {
    const eachBatch = async (payload: EachBatchPayload): Promise<void> => {
      const { messages } = payload.batch;
      for (let first = 0; first < messages.length && payload.isRunning(); first += EVENTS_AT_ONCE) {
        const some = messages.slice(first, first + EVENTS_AT_ONCE);
        await Promise.all(some.map(({ value }) => handle(value ?? EMPTY)));
        for (const { offset } of some.slice(-1)) payload.resolveOffset(offset);
        await payload.heartbeat();
      }
    };
    return this.consume({
      topic,
      fromBeginning: true,
      group: () => ({ groupId: `${topic.name}.${group}`, ...UNHURRIED }),
      run: { eachBatch, eachBatchAutoResolve: false },
    });
  }

  backlog(topic: Topic, group: string): Promise<number> {
    return readBacklog(this.kafka, topic.name, `${topic.name}.${group}`);
  }

  /** For a topic of one partition. Each connection is a new group, and so reads it all again. */
  mirror(topic: Topic, handle: (value: Buffer) => void): Subscription {
    let caughtUp = false;
    const group = (): ConsumerConfig => {
      caughtUp = false;
      return { groupId: `${topic.name}.${randomUUID()}`, ...UNHURRIED };
    };
    const eachBatch = ({ batch }: EachBatchPayload): Promise<void> => {
      for (const { value } of batch.messages) if (value) handle(value);
      caughtUp ||= batch.offsetLag() === '0';
      return Promise.resolve();
    };
    const consumer = this.consume({ topic, fromBeginning: true, group, run: { autoCommit: false, eachBatch } });
    return { isReady: () => caughtUp && consumer.isReady(), stop: () => stopUnawaited(consumer) };
  }

  /** Each inbox is alone in its group, so no other gateway's coming or going can pause it. */
  openInbox(handle: ReplyHandler): Inbox {
    const topic = TOPICS.replies;
    const address = randomInt(topic.partitions);
    const eachBatch = ({ batch }: EachBatchPayload): Promise<void> => {
      for (const { key, value } of batch.messages) handle(String(key), value ?? EMPTY);
      return Promise.resolve();
    };
    const consumer = this.consume({
      topic,
      fromBeginning: false,
      group: () => ({
        groupId: `${topic.name}.${randomUUID()}`,
        partitionAssigners: [assignOnly(topic, address)],
        ...UNHURRIED,
      }),
      run: { autoCommit: false, eachBatch },
    });
    return { address, isReady: () => consumer.isReady(), stop: () => stopUnawaited(consumer) };
  }

  isLive(): boolean {
    return this.consumers.every((consumer) => consumer.isLive());
  }

  async close(): Promise<void> {
    await Promise.all(this.consumers.map((consumer) => consumer.stop()));
    await this.producer.close();
  }

  private consume(plan: ConsumerPlan): SupervisedConsumer {
    const consumer = new SupervisedConsumer(this.kafka, plan, () => this.provision(), this.log);
    this.consumers.push(consumer);
    return consumer;
  }

  /** Runs before every connection, so a broker that comes back empty gets its topics again. */
  private provision(): Promise<void> {
    return (this.provisioning ??= provisionTopics(this.kafka, this.settings.KAFKA_REPLICATION_FACTOR).finally(() => {
      this.provisioning = undefined;
    }));
  }
}
