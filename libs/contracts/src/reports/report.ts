import { array, boolean, object, string, type InferType, type StringSchema } from 'yup';
import { countryField } from '../auth/fields.ts';
import { choiceField, flagField, timeField, tokenField } from '../fields.ts';
import { pageSchema } from '../paging.ts';
import { MAX_CONTENT_LENGTH } from '../scan/content.ts';
import { SCAM_KINDS, SCAM_TYPES, type ScamType } from '../scan/vocabulary.ts';

export const MAX_NOTE_LENGTH = 2000;
const DAY_MS = 86_400_000;
const TYPE_MESSAGE = 'Please select a scam type';
const DATE_MESSAGE = 'dateEncountered must be a date such as 2030-01-31, and not in the future.';

/** Free text that Postgres can store. */
export function noteField(): StringSchema {
  return tokenField('${path} must be a string.', (text) =>
    text.replace(/\r\n?/gu, '\n').replace(/[\0\p{Cs}]/gu, ''),
  ).max(MAX_NOTE_LENGTH, '${path} may have at most ${max} characters.');
}

/** A type's name in any case, or one of its words that no other has: `phishing`, `website`, `job`. */
function scamTypeFrom(text: string): string {
  const wanted = text.toLowerCase().replace(/[_-]/gu, ' ');
  const named = SCAM_TYPES.filter((type) =>
    ` ${type.toLowerCase().replace('/', ' ')} `.includes(` ${wanted.replace('/', ' ')} `),
  );
  return named.length === 1 ? (named[0] as string) : text;
}

/** It is tomorrow somewhere. */
function isPastDate(date: string | undefined): boolean {
  if (date === undefined) return true;
  const time = /^(?:19|2\d)\d\d-\d\d-\d\d$/u.test(date) ? Date.parse(date) : NaN;
  return time < Date.now() + DAY_MS && new Date(time).toISOString().startsWith(date);
}

export const previewRequestSchema = object({
  content: tokenField('content must be a string.')
    .test('content_required', 'Please provide the scam message or link', (content) => Boolean(content))
    .test(
      'content_too_long',
      `content may have at most ${MAX_CONTENT_LENGTH} characters.`,
      (content = '') => content.length <= MAX_CONTENT_LENGTH,
    )
    .defined()
    .default('')
    .meta({ required: true, maxLength: MAX_CONTENT_LENGTH }),
  country: countryField().meta({
    description: 'For reading national phone numbers. It is also noted as a country where the scam is seen.',
  }),
});

export const reportSchema = previewRequestSchema.shape({
  type: tokenField<ScamType>(TYPE_MESSAGE, scamTypeFrom).oneOf(SCAM_TYPES, TYPE_MESSAGE).required(TYPE_MESSAGE),
  dateEncountered: tokenField(DATE_MESSAGE, (text) => text.replace(/T.*/su, ''))
    .test('date', DATE_MESSAGE, isPastDate)
    .meta({ format: 'date', description: 'Today when absent.' }),
  additionalInfo: noteField().meta({ description: 'Redacted, and read only by moderators.' }),
  consent: flagField()
    .test('consent', 'You must consent to share this report anonymously', (consent) => consent === true)
    .meta({ required: true }),
});

const defangedValues = array(string().required()).required().meta({ description: 'Links and numbers, defanged.' });

/** All that is kept of a report's content. */
export const previewSchema = object({
  content: string().defined().meta({ description: 'Redacted.' }),
  items: defangedValues,
});

export const receiptSchema = object({ success: boolean().required(), message: string().required() });

/** A confirmed campaign, as the public sees it. */
export const publicEntrySchema = object({
  id: string().required(),
  type: string().oneOf(SCAM_TYPES).required(),
  scamKind: string().oneOf(SCAM_KINDS).nullable().defined(),
  content: string().defined().meta({ description: 'Redacted. Empty when the moderator listed no text.' }),
  items: defangedValues,
  createdAt: timeField().required().meta({ description: 'When it was confirmed.' }),
  expiresAt: timeField().required(),
});
export const publicEntriesSchema = array(publicEntrySchema.required()).required();
export const publicQuerySchema = pageSchema.shape({ type: choiceField(SCAM_TYPES) });

export const EXPORT_FILES = ['domains.txt', 'hosts.txt', 'adblock.txt', 'entries.csv'] as const;
export type ExportFile = (typeof EXPORT_FILES)[number];

export type Report = InferType<typeof reportSchema>;
export type Preview = InferType<typeof previewSchema>;
export type Receipt = InferType<typeof receiptSchema>;
export type PublicEntry = InferType<typeof publicEntrySchema>;
