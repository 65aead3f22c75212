import { createKafkaClient } from '@scamsieve/platform/broker/kafka/client';
import { kafkaSettings } from '@scamsieve/platform/broker/kafka/kafka-settings';
import { deleteTopics, provisionTopics } from '@scamsieve/platform/broker/kafka/provision';
import { createLog } from '@scamsieve/platform/log';
import { readSettings, StartupError } from '@scamsieve/platform/settings';
import { setTimeout as sleep } from 'node:timers/promises';

/** A busy broker answers late, or before it has opened a new topic's partitions. A refusal is final. */
async function patiently(step: () => Promise<void>, tries = 5): Promise<void> {
  try {
    await step();
  } catch (error) {
    if (tries === 1 || /authenticat|authoriz|Connection error/iu.test(String(error))) throw error;
    await sleep(2000);
    await patiently(step, tries - 1);
  }
}

export async function makeTopics(recreate: boolean): Promise<string> {
  const settings = readSettings(kafkaSettings, process.env);
  const kafka = createKafkaClient('scamsieve-topics', settings, createLog('silent'));
  try {
    if (recreate) await patiently(() => deleteTopics(kafka));
    await patiently(() => provisionTopics(kafka, settings.KAFKA_REPLICATION_FACTOR));
  } catch (error) {
    throw new StartupError(`Cannot make the topics in Kafka: ${(error as Error).message}`);
  }
  return recreate ? 'The topics are new and empty.' : 'Every topic exists.';
}
