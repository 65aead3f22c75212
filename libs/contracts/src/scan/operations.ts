import { object, string, type InferType } from 'yup';
import type { Operation } from '../messages.ts';
import { TOPICS } from '../topics.ts';
import { quotaSchema } from './quota.ts';
import { scanRequestSchema } from './request.ts';
import { scanResultSchema } from './result.ts';

/** `network` is a keyed hash of the caller's address: services never see the address. */
const guestSchema = object({ guestId: string().required(), network: string().required() });

export const PERFORM_SCAN = {
  name: 'scan.perform',
  topic: TOPICS.scans,
  request: scanRequestSchema.concat(guestSchema).shape({ idempotencyKey: string().required() }),
  reply: scanResultSchema,
} satisfies Operation;

/** Takes the same path as a scan, as far as the database, and changes nothing. */
export const PROBE_SCAN = {
  name: 'scan.probe',
  topic: TOPICS.scans,
  request: object(),
  reply: object(),
} satisfies Operation;

export const READ_QUOTA = {
  name: 'scan.quota',
  topic: TOPICS.scanRequests,
  request: guestSchema,
  reply: quotaSchema,
} satisfies Operation;

export type Guest = InferType<typeof guestSchema>;
export type ScanCommand = InferType<typeof PERFORM_SCAN.request>;
