import { array, boolean, number, object, string, type InferType } from 'yup';
import { flagField, tidyName, timeField, tokenField } from '../fields.ts';
import { wholeNumberField } from '../paging.ts';

/** The device check-up's lists. They hold no links or numbers. */
export const ID_FORMATS = ['extension_ids', 'file_hashes'] as const;
export type IdFormat = (typeof ID_FORMATS)[number];

export const FEED_FORMATS = ['plain', 'cert_polska', 'ftc', 'urlhaus', ...ID_FORMATS] as const;
export type FeedFormat = (typeof FEED_FORMATS)[number];

export const MAX_FEED_BYTES = 200 * 1024 * 1024;

/** Why an import changed nothing. */
export const FEED_FAULTS = [
  'unreachable',
  'private_address',
  'http_error',
  'cut_off',
  'too_large',
  'error_page',
  'empty',
  'mostly_bad',
  'shrunk',
] as const;
export type FeedFault = (typeof FEED_FAULTS)[number];

/** `protected`: a public suffix, an official domain, a whole shared host or a helpline. */
export const BAD_LINE_REASONS = ['unreadable', 'protected'] as const;

const count = number().integer().required();

const importSchema = object({
  finishedAt: timeField().required(),
  fault: string().oneOf(FEED_FAULTS).nullable().defined(),
  httpStatus: number().integer().optional(),
  added: count,
  removed: count,
  badLines: count,
  firstBadLines: array(
    object({ line: count, text: string().defined(), reason: string().oneOf(BAD_LINE_REASONS).required() }).required(),
  ).required(),
});

export const feedSchema = object({
  id: string().required(),
  name: string().required(),
  format: string().oneOf(FEED_FORMATS).required(),
  builtIn: boolean().required(),
  recommended: boolean().required(),
  terms: string().nullable().defined().meta({ description: "The owner's terms, in short and in English." }),
  address: string().nullable().defined().meta({ description: 'The origin alone, because the rest can hold a key.' }),
  enabled: boolean().required(),
  everyMinutes: count,
  entries: count,
  importing: boolean().required(),
  refreshedAt: timeField().nullable().defined().meta({ description: 'The last import that succeeded.' }),
  lastImport: importSchema.nullable().defined(),
});
export const feedsSchema = array(feedSchema.required()).required();

export const feedIdSchema = object({
  id: tokenField('id must be a string.')
    .matches(/^[a-z\d-]{1,40}$/u, 'id may have 1 to 40 lower-case letters, digits and dashes.')
    .required(),
});

const ADDRESS_MESSAGE = 'url must start with https:// or http://.';

/** Only the fields that are sent change. An unknown id makes a plain list. */
export const feedChangeSchema = object({
  name: tokenField('name must be a string.', tidyName).max(100, 'name may have at most ${max} characters.'),
  url: tokenField(ADDRESS_MESSAGE)
    .max(2000)
    .test(
      'url',
      ADDRESS_MESSAGE,
      (url) => url === undefined || (/^https?:\/\/[!-~]+$/iu.test(url) && URL.canParse(url)),
    )
    .meta({ description: '`{date}` stands for the latest day, as 2030-01-31, that has a file.' }),
  enabled: flagField(),
  everyMinutes: wholeNumberField(5, 10_080),
});

export const importNowSchema = object({
  acceptShrinking: flagField()
    .defined()
    .default(false)
    .meta({ description: 'Take it even if it has lost over half its entries.' }),
});

export type Feed = InferType<typeof feedSchema>;
export type FeedImport = InferType<typeof importSchema>;
export type FeedChange = InferType<typeof feedChangeSchema>;
