import { array, boolean, object, string, type InferType } from 'yup';
import { idField, textField, timeField } from '../fields.ts';
import { MAX_CONTENT_LENGTH } from '../scan/content.ts';
import { scanRequestSchema } from '../scan/request.ts';
import { scanResultSchema } from '../scan/result.ts';
import { CONTENT_TYPES } from '../scan/vocabulary.ts';

/** `SS-` and 128 bits in base 36. */
export const SHARE_ID_PATTERN = /^SS-[\dA-Z]{25}$/u;
export const SHARED_CONTENT_LENGTH = 50;

export const shareRequestSchema = scanRequestSchema.pick(['language', 'country', 'answers', 'mail']).shape({
  scanId: idField(),
  content: textField('content must be a string.')
    .max(2 * MAX_CONTENT_LENGTH, 'content is too long.')
    .meta({ description: 'What was scanned. With it the reasons name their brands and hosts. It is not stored.' }),
});

const sharedResultSchema = scanResultSchema
  .pick([
    'riskLevel',
    'confidence',
    'scamType',
    'scamKind',
    'analysis',
    'redFlags',
    'recommendation',
    'nextSteps',
    'notChecked',
    'language',
  ])
  .shape({ undecided: boolean().required().meta({ description: 'A question was still open.' }) });

/** All that a reader of the share will see. */
export const sharePreviewSchema = object({
  type: string().oneOf(CONTENT_TYPES).required(),
  content: string().defined().meta({ description: 'A redacted excerpt, with links defanged.' }),
  result: sharedResultSchema.required(),
  timestamp: timeField().required().meta({ description: 'When it was scanned.' }),
  expiresAt: timeField().required(),
});

export const shareSchema = sharePreviewSchema.shape({
  id: string().required().meta({ description: 'Whoever has it can read the share, at /report/{id}.' }),
});
export const sharesSchema = array(shareSchema.required()).required();

export type ShareRequest = InferType<typeof shareRequestSchema>;
export type SharedResult = InferType<typeof sharedResultSchema>;
export type SharePreview = InferType<typeof sharePreviewSchema>;
export type Share = InferType<typeof shareSchema>;
