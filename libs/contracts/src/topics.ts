const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

export interface Topic {
  name: string;
  /** Created with this many. For a request topic it is the most replicas that can share the work. */
  partitions: number;
  retentionMs: number;
}

export const TOPICS = {
  scans: { name: 'scamsieve.scan.scans', partitions: 12, retentionMs: 5 * MINUTE },
  scanRequests: { name: 'scamsieve.scan.requests', partitions: 6, retentionMs: 5 * MINUTE },
  scanEvents: { name: 'scamsieve.scan.events', partitions: 6, retentionMs: 7 * DAY },
  replies: { name: 'scamsieve.replies', partitions: 32, retentionMs: 5 * MINUTE },
  deadLetters: { name: 'scamsieve.dead-letters', partitions: 1, retentionMs: 30 * DAY },
} as const satisfies Record<string, Topic>;
