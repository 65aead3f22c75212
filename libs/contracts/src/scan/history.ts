import { array, number, object, string, type InferType } from 'yup';
import { timeField, tokenField } from '../fields.ts';
import { scanResultSchema } from './result.ts';

export const MAX_HISTORY_PAGE = 500;
const LIMIT_MESSAGE = `limit must be a whole number from 1 to ${MAX_HISTORY_PAGE}.`;
const CURSOR_MESSAGE = 'cursor must be the nextCursor of an earlier page.';

export const historyQuerySchema = object({
  cursor: tokenField(CURSOR_MESSAGE).matches(/^\d{1,16}_[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/u, CURSOR_MESSAGE),
  limit: number()
    .typeError(LIMIT_MESSAGE)
    .integer(LIMIT_MESSAGE)
    .min(1, LIMIT_MESSAGE)
    .max(MAX_HISTORY_PAGE, LIMIT_MESSAGE)
    .default(50),
});

const historyItemSchema = scanResultSchema
  .pick(['id', 'contentType', 'riskLevel', 'score', 'confidence', 'scamType', 'scamKind', 'language', 'engineVersion'])
  .shape({
    content: string().defined().meta({ description: 'A redacted excerpt.' }),
    signalIds: array(string().required()).required(),
    detectedAt: timeField().required(),
  });

export const historySchema = object({
  items: array(historyItemSchema.required()).required().meta({ description: 'Newest first.' }),
  nextCursor: string().nullable().defined(),
});

export const statisticsSchema = object({
  totalScans: number().integer().required(),
  highRisk: number().integer().required(),
  mediumRisk: number().integer().required(),
  lowRisk: number().integer().required(),
});

export type History = InferType<typeof historySchema>;
export type HistoryItem = InferType<typeof historyItemSchema>;
export type Statistics = InferType<typeof statisticsSchema>;
