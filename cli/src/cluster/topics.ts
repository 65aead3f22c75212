import { createKafkaClient } from '@scamsieve/platform/broker/kafka/client';
import { kafkaSettings } from '@scamsieve/platform/broker/kafka/kafka-settings';
import { deleteTopics, provisionTopics } from '@scamsieve/platform/broker/kafka/provision';
import { createLog } from '@scamsieve/platform/log';
import { readSettings, StartupError } from '@scamsieve/platform/settings';

export async function makeTopics(recreate: boolean): Promise<string> {
  const settings = readSettings(kafkaSettings, process.env);
  const kafka = createKafkaClient('scamsieve-topics', settings, createLog('silent'));
  try {
    if (recreate) await deleteTopics(kafka);
    await provisionTopics(kafka, settings.KAFKA_REPLICATION_FACTOR);
  } catch (error) {
    throw new StartupError(`Cannot make the topics in Kafka: ${(error as Error).message}`);
  }
  return recreate ? 'The topics are new and empty.' : 'Every topic exists.';
}
