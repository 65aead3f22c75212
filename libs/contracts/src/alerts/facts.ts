import { array, number, object, string, type InferType } from 'yup';
import { timeField } from '../fields.ts';
import { CONTENT_TYPES, RISK_LEVELS } from '../scan/vocabulary.ts';

const texts = array(string().required()).required();
const count = number().integer().required();

/** What a mail says of a stored scan. Its kind is any text, so that an earlier release accepts a new one. */
export const alertScanSchema = object({
  id: string().required(),
  version: count,
  contentType: string().oneOf(CONTENT_TYPES).required(),
  /** Redacted, with its links defanged. */
  excerpt: string().defined(),
  riskLevel: string().oneOf(RISK_LEVELS).required(),
  scamKind: string().optional(),
  brand: string().optional(),
  signalIds: texts,
  /** The warnings with the names that the stored signals have lost, redacted. Only for a reader of that language. */
  reasons: object({ language: string().required(), texts }).optional().default(undefined),
  scannedAt: timeField().required(),
});

/** A link or number that was rated low, as the list that now has it names it. */
export const confirmationSchema = object({
  /** A keyed hash of the value. */
  key: string().required(),
  value: string().required(),
  scamKind: string().optional(),
  scannedAt: timeField().required(),
});

const ranking = array(object({ name: string().required(), count }).required()).required();

/** Seven days of one user's scans, and the commonest kinds among everyone's high-risk ones. */
export const weekSchema = object({
  until: timeField().required(),
  high: count,
  medium: count,
  low: count,
  kinds: ranking,
  commonKinds: ranking,
});

export type AlertScan = InferType<typeof alertScanSchema>;
export type Confirmation = InferType<typeof confirmationSchema>;
export type Week = InferType<typeof weekSchema>;
