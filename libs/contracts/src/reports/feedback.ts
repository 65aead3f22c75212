import { array, boolean, number, object, string, type InferType } from 'yup';
import { choiceField, flagField, idField, timeField } from '../fields.ts';
import { pageSchema } from '../paging.ts';
import { CONTENT_TYPES, RISK_LEVELS } from '../scan/vocabulary.ts';
import { noteField } from './report.ts';

/** A second answer for the same scan replaces the first. */
export const feedbackSchema = object({
  scanId: idField(),
  accurate: flagField().required('accurate must be true or false.'),
  comment: noteField(),
});

export const judgedScanSchema = object({
  contentType: string().oneOf(CONTENT_TYPES).required(),
  riskLevel: string().oneOf(RISK_LEVELS).required(),
  content: string().defined().meta({ description: 'A redacted excerpt.' }),
  engineVersion: string().required(),
});

const keptFeedbackSchema = judgedScanSchema.shape({
  scanId: string().required(),
  accurate: boolean().required(),
  comment: string().nullable().defined(),
  createdAt: timeField().required(),
});
export const feedbackListSchema = array(keptFeedbackSchema.required()).required();
export const feedbackQuerySchema = pageSchema.shape({
  answer: choiceField(['right', 'wrong'] as const),
  riskLevel: choiceField(RISK_LEVELS),
});

const tallySchema = object({ right: number().integer().required(), wrong: number().integer().required() }).required();

/** By the rating that was given, over the last 90 days. */
export const feedbackTallySchema = object({ low: tallySchema, medium: tallySchema, high: tallySchema });

export type Feedback = InferType<typeof feedbackSchema>;
export type JudgedScan = InferType<typeof judgedScanSchema>;
export type KeptFeedback = InferType<typeof keptFeedbackSchema>;
export type FeedbackTally = InferType<typeof feedbackTallySchema>;
