import { TOPICS, type Topic } from '@scamsieve/contracts/topics';
import type { ITopicConfig, Kafka } from 'kafkajs';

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
