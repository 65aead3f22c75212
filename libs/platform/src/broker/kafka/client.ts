import kafkajs, { type Kafka } from 'kafkajs';
import RequestQueue from 'kafkajs/src/network/requestQueue/index.js';
import type { Log } from '../../log.ts';
import { connectionOf, type KafkaSettings } from './kafka-settings.ts';

// kafkajs 2.2.4 re-arms this timer even with nothing pending, so each idle connection wakes up every millisecond.
const scheduleCheck = RequestQueue.prototype.scheduleCheckPendingRequests;
RequestQueue.prototype.scheduleCheckPendingRequests = function () {
  if (this.pending.length > 0) scheduleCheck.call(this);
};

/** Gives up quickly: callers have retries of their own, which know about deadlines. */
export const QUICK_RETRY = { retries: 2, initialRetryTime: 100, maxRetryTime: 1000 };

export function createKafkaClient(clientId: string, settings: KafkaSettings, log: Log): Kafka {
  return new kafkajs.Kafka({
    clientId,
    ...connectionOf(settings),
    connectionTimeout: 3000,
    requestTimeout: 8000,
    retry: QUICK_RETRY,
    // Its errors include every retry and rebalance. Those that matter are thrown, and logged by the caller.
    logLevel: log.isLevelEnabled('debug') ? kafkajs.logLevel.INFO : kafkajs.logLevel.NOTHING,
    logCreator: () => (entry) => log.debug({ kafka: entry.namespace }, entry.log.message),
  });
}
