import { TOPICS, type Topic } from '@scamsieve/contracts/topics';
import type { ITopicConfig, Kafka } from 'kafkajs';
import { setTimeout as sleep } from 'node:timers/promises';

/** A broker's own limit is 1 MB. A full page of long reports or appeals can be over twice that. */
const MAX_MESSAGE_BYTES = 4 * 1024 * 1024;

function configure({ name, partitions, retentionMs, compacted }: Topic, replicationFactor: number): ITopicConfig {
  return {
    topic: name,
    numPartitions: partitions,
    replicationFactor,
    configEntries: [
      { name: 'cleanup.policy', value: compacted ? 'compact' : 'delete' },
      { name: compacted ? 'min.compaction.lag.ms' : 'retention.ms', value: String(retentionMs) },
      { name: 'max.message.bytes', value: String(MAX_MESSAGE_BYTES) },
      // Kafka deletes whole segments, so they must roll well within the retention.
      { name: 'segment.ms', value: String(retentionMs / 5) },
    ],
  };
}

/** Creates the topics that are missing. Replicas may race: a topic that exists is left as it is. */
export async function provisionTopics(kafka: Kafka, replicationFactor: number): Promise<void> {
  const admin = kafka.admin();
  try {
    await admin.connect();
    const existing = new Set(await admin.listTopics());
    const missing = Object.values(TOPICS).filter(({ name }) => !existing.has(name));
    if (missing.length > 0) {
      await admin.createTopics({ topics: missing.map((topic) => configure(topic, replicationFactor)) });
    }
  } finally {
    await admin.disconnect();
  }
}

/** Deletes the topics, with their messages and offsets. Kafka forgets them a moment later. */
export async function deleteTopics(kafka: Kafka): Promise<void> {
  const admin = kafka.admin();
  const ours = async (): Promise<string[]> =>
    (await admin.listTopics()).filter((topic) => Object.values(TOPICS).some(({ name }) => name === topic));
  try {
    await admin.connect();
    const topics = await ours();
    if (topics.length > 0) await admin.deleteTopics({ topics });
    for (let tries = 0; tries < 50 && (await ours()).length > 0; tries++) await sleep(200);
  } finally {
    await admin.disconnect();
  }
}
