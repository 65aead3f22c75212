const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

export interface Topic {
  name: string;
  /** Created with this many. For a request topic it is the most replicas that can share the work. */
  partitions: number;
  retentionMs: number;
  /** The last message of each key is kept for good, and `retentionMs` is for the earlier ones. */
  compacted?: boolean;
}

export const TOPICS = {
  scans: { name: 'scamsieve.scan.scans', partitions: 12, retentionMs: 5 * MINUTE },
  scanRequests: { name: 'scamsieve.scan.requests', partitions: 6, retentionMs: 5 * MINUTE },
  scanEvents: { name: 'scamsieve.scan.events', partitions: 6, retentionMs: 7 * DAY },
  scanAlerts: { name: 'scamsieve.scan.alerts', partitions: 6, retentionMs: 3 * DAY },
  authRequests: { name: 'scamsieve.auth.requests', partitions: 6, retentionMs: 5 * MINUTE },
  authEvents: { name: 'scamsieve.auth.events', partitions: 6, retentionMs: 7 * DAY },
  contacts: { name: 'scamsieve.auth.contacts', partitions: 6, retentionMs: 7 * DAY },
  access: { name: 'scamsieve.auth.access', partitions: 1, retentionMs: 60 * MINUTE, compacted: true },
  branding: { name: 'scamsieve.auth.branding', partitions: 1, retentionMs: 60 * MINUTE, compacted: true },
  notificationRequests: { name: 'scamsieve.notifications.requests', partitions: 6, retentionMs: 5 * MINUTE },
  notificationEvents: { name: 'scamsieve.notifications.events', partitions: 1, retentionMs: 3 * DAY },
  reportRequests: { name: 'scamsieve.reports.requests', partitions: 6, retentionMs: 5 * MINUTE },
  reportEvents: { name: 'scamsieve.reports.events', partitions: 6, retentionMs: 7 * DAY },
  affiliateRequests: { name: 'scamsieve.affiliate.requests', partitions: 6, retentionMs: 5 * MINUTE },
  audit: { name: 'scamsieve.audit', partitions: 1, retentionMs: 7 * DAY },
  replies: { name: 'scamsieve.replies', partitions: 32, retentionMs: 5 * MINUTE },
  deadLetters: { name: 'scamsieve.dead-letters', partitions: 1, retentionMs: 30 * DAY },
} as const satisfies Record<string, Topic>;
