import { array, boolean, object, string, type InferType } from 'yup';
import { choiceField, timeField, tokenField } from '../fields.ts';
import { operationsOf } from '../messages.ts';
import { TOPICS } from '../topics.ts';
import { FEED_FORMATS } from './feeds.ts';
import { MAX_PREFIXES_ASKED, PREFIX_BYTES } from './hashes.ts';
import { LIST_NAMES } from './standing.ts';

const AFTER_MESSAGE = 'after must be the `next` of an earlier page.';
const PREFIX_MESSAGE = `prefixes must hold 1 to ${MAX_PREFIXES_ASKED} texts of ${2 * PREFIX_BYTES} hex digits.`;

export const prefixQuerySchema = object({
  after: tokenField(AFTER_MESSAGE)
    .matches(/^\d{1,18}$/u, AFTER_MESSAGE)
    .defined()
    .default('0'),
});
export const checkupPrefixQuerySchema = prefixQuerySchema.shape({
  list: choiceField(['extensions', 'files'] as const).required('list must be one of: extensions, files.'),
});

export const prefixPageSchema = object({
  prefixes: string()
    .defined()
    .meta({ description: `Base64 of the first ${PREFIX_BYTES} bytes of each entry's SHA-256, in no order.` }),
  cleared: string().defined().meta({ description: 'The same for what is allowed, or cleared by an appeal.' }),
  edition: string().required().meta({ description: 'When it changes, a feed was turned on or off: start again.' }),
  next: string().required().meta({ description: 'Send it as `after`, now or later, for what has been added since.' }),
  hasMore: boolean().required(),
});

export const prefixLookupSchema = object({
  prefixes: array(
    tokenField(PREFIX_MESSAGE, (text) => text.toLowerCase())
      .matches(new RegExp(`^[\\da-f]{${2 * PREFIX_BYTES}}$`, 'u'), PREFIX_MESSAGE)
      .required(PREFIX_MESSAGE),
  )
    .typeError(PREFIX_MESSAGE)
    .min(1, PREFIX_MESSAGE)
    .max(MAX_PREFIXES_ASKED, PREFIX_MESSAGE)
    .required(PREFIX_MESSAGE),
});

const hashedListingSchema = object({
  hash: string().required().meta({ description: "The entry's whole SHA-256, in hex." }),
  list: string().oneOf(LIST_NAMES).required(),
  listedAt: timeField().required(),
  feedName: string().nullable().defined(),
  feedFormat: string().oneOf(FEED_FORMATS).nullable().defined(),
});
export const hashedListingsSchema = object({ items: array(hashedListingSchema.required()).required() });

export type PrefixPage = InferType<typeof prefixPageSchema>;
export type HashedListing = InferType<typeof hashedListingSchema>;
export type HashedListings = InferType<typeof hashedListingsSchema>;

const scanOperation = operationsOf('scan', TOPICS.scanRequests);

export const READ_PREFIXES = scanOperation(
  'read_prefixes',
  prefixQuerySchema.shape({ list: choiceField(['links', 'extensions', 'files'] as const).required() }),
  prefixPageSchema,
);
export const LOOK_UP_PREFIXES = scanOperation('look_up_prefixes', prefixLookupSchema, hashedListingsSchema);
