import { boolean, object, string, type InferType } from 'yup';
import { ROLES } from '../billing/plans.ts';
import type { Operation } from '../messages.ts';
import { TOPICS } from '../topics.ts';
import { historyQuerySchema, historySchema, statisticsSchema } from './history.ts';
import { quotaSchema } from './quota.ts';
import { scanRequestSchema } from './request.ts';
import { scanResultSchema } from './result.ts';
import { RISK_LEVELS } from './vocabulary.ts';

/** `network` is a keyed hash of the caller's address: services never see the address. */
const guestSchema = object({ guestId: string().required(), network: string().required() });

const accountSchema = object({
  userId: string().required(),
  role: string().oneOf(ROLES).required(),
  timeZone: string().required(),
});

/** Holds the fields of a guest, or those of an account. */
const scannerSchema = guestSchema.partial().concat(accountSchema.partial());
const ownerSchema = accountSchema.pick(['userId']);

export const PERFORM_SCAN = {
  name: 'scan.perform',
  topic: TOPICS.scans,
  request: scanRequestSchema.concat(scannerSchema).shape({
    idempotencyKey: string().required(),
    /** The country that the request came from. */
    checkedIn: string().optional(),
    /** From the account's rights. */
    alertLevel: string().oneOf(RISK_LEVELS).optional(),
  }),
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
  request: scannerSchema,
  reply: quotaSchema,
} satisfies Operation;

/** Charges one scan that ran on the user's device. */
export const COUNT_PRIVATE_SCAN = {
  name: 'scan.count_private',
  topic: TOPICS.scanRequests,
  request: scannerSchema.shape({ idempotencyKey: string().required() }),
  reply: quotaSchema,
} satisfies Operation;

export const READ_HISTORY = {
  name: 'scan.history',
  topic: TOPICS.scanRequests,
  request: ownerSchema.concat(historyQuerySchema).shape({
    /** Finding the reasons again is the slow part of wording a scan. */
    withoutReasons: boolean().optional(),
  }),
  reply: historySchema,
} satisfies Operation;

export const READ_STATISTICS = {
  name: 'scan.statistics',
  topic: TOPICS.scanRequests,
  request: ownerSchema,
  reply: statisticsSchema,
} satisfies Operation;

export type Guest = InferType<typeof guestSchema>;
export type Account = InferType<typeof accountSchema>;
export type Scanner = InferType<typeof scannerSchema>;
export type PrivateScan = InferType<typeof COUNT_PRIVATE_SCAN.request>;
export type ScanCommand = InferType<typeof PERFORM_SCAN.request>;
