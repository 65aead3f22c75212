import { array, number, object, string, type InferType } from 'yup';
import { choiceField, timeField, tokenField } from '../fields.ts';
import { labelField } from '../history/labels.ts';
import { pageSchema } from '../paging.ts';
import { scanRequestSchema } from './request.ts';
import { scanResultSchema } from './result.ts';
import { CONTENT_TYPES, RISK_LEVELS } from './vocabulary.ts';

export const MAX_HISTORY_PAGE = 500;
const LIMIT_MESSAGE = `limit must be a whole number from 1 to ${MAX_HISTORY_PAGE}.`;
const CURSOR_MESSAGE = 'cursor must be the nextCursor of an earlier page.';

export const historyFilterSchema = pageSchema.pick(['search']).shape({
  contentType: choiceField(CONTENT_TYPES),
  riskLevel: choiceField(RISK_LEVELS),
  label: labelField,
});

export const historyExportSchema = historyFilterSchema.concat(scanRequestSchema.pick(['language']));

export const historyQuerySchema = historyExportSchema.shape({
  cursor: tokenField(CURSOR_MESSAGE).matches(/^\d{1,16}_[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/u, CURSOR_MESSAGE),
  limit: number()
    .typeError(LIMIT_MESSAGE)
    .integer(LIMIT_MESSAGE)
    .min(1, LIMIT_MESSAGE)
    .max(MAX_HISTORY_PAGE, LIMIT_MESSAGE)
    .default(50),
});

const wordsSchema = scanResultSchema.pick(['analysis', 'redFlags', 'recommendation', 'nextSteps']);

const historyItemSchema = scanResultSchema
  .pick(['id', 'contentType', 'riskLevel', 'score', 'confidence', 'scamType', 'scamKind', 'language', 'engineVersion'])
  .shape({
    content: string().defined().meta({ description: 'A redacted excerpt.' }),
    signalIds: array(string().required()).required(),
    detectedAt: timeField().required(),
    checkedIn: string().nullable().meta({ description: 'The country that a high-risk scan came from.' }),
    labels: array(string().required()).required(),
    words: wordsSchema.default(undefined).optional().meta({ description: 'Only when a `language` is asked for.' }),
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

export const historySummarySchema = statisticsSchema.shape({
  averageConfidence: number().nullable().defined().meta({ description: 'From 0 to 1. Null when no scan matches.' }),
  labels: array(string().required()).required().meta({ description: 'All that the user has in use.' }),
});

export type HistoryFilter = InferType<typeof historyFilterSchema>;
export type HistorySummary = InferType<typeof historySummarySchema>;
export type HistoryWords = InferType<typeof wordsSchema>;
export type History = InferType<typeof historySchema>;
export type HistoryItem = InferType<typeof historyItemSchema>;
export type Statistics = InferType<typeof statisticsSchema>;
