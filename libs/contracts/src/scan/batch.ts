import { array, mixed, object, type InferType } from 'yup';
import { problemSchema } from '../problem-schema.ts';
import { scanRequestSchema } from './request.ts';
import { scanResultSchema } from './result.ts';

export const MAX_BATCH_ITEMS = 100;
const MESSAGE = `items must be a list of 1 to ${MAX_BATCH_ITEMS} scan requests.`;

const isBatch = (items: unknown): items is unknown[] =>
  Array.isArray(items) && items.length >= 1 && items.length <= MAX_BATCH_ITEMS;

/** The items are checked one by one later, so that a bad one does not spoil the rest. */
export const batchEnvelopeSchema = object({ items: mixed(isBatch).typeError(MESSAGE).required(MESSAGE) });

export const batchSchema = object({ items: array(scanRequestSchema).min(1).max(MAX_BATCH_ITEMS).required() });

export const batchResultSchema = object({
  items: array(scanResultSchema.partial().shape({ error: problemSchema.optional() }).required())
    .required()
    .meta({ description: 'In the order of the request. Each is a scan result, or holds only `error`.' }),
});

export type BatchResult = InferType<typeof batchResultSchema>;
