import type { Kafka } from 'kafkajs';

/** How many of a topic's messages lie after a group's committed offsets. */
export async function readBacklog(kafka: Kafka, topic: string, groupId: string): Promise<number> {
  const admin = kafka.admin({ retry: { retries: 0 } });
  try {
    await admin.connect();
    const ends = await admin.fetchTopicOffsets(topic);
    const [committed] = await admin.fetchOffsets({ groupId, topics: [topic] });
    const positions = new Map(committed?.partitions.map(({ partition, offset }) => [partition, Number(offset)]));
    return ends.reduce(
      (sum, { partition, low, high }) =>
        sum + Math.max(0, Number(high) - Math.max(Number(low), positions.get(partition) ?? 0)),
      0,
    );
  } finally {
    await admin.disconnect();
  }
}
