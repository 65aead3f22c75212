import { mixed } from 'yup';

export const MAX_SENDERS = 10;
export const MAX_ATTACHMENTS = 20;
export const MAX_FACT_LENGTH = 254;

const SENDER_TEXTS = ['name', 'address', 'replyTo'] as const;
export const AUTHENTICATION_METHODS = ['spf', 'dkim', 'dmarc'] as const;

/** Who a mail says it is from. The methods hold the receiving server's results, such as `pass` or `fail`. */
export type MailSender = Partial<
  Record<(typeof SENDER_TEXTS)[number] | (typeof AUTHENTICATION_METHODS)[number], string>
>;

/** What an email shows besides its text. */
export interface MailFacts {
  /** The mail's own sender, then those of the mails that it forwards. */
  senders?: MailSender[];
  /** File names. */
  attachments?: string[];
  /** The text was too long, and `content` is only a part of it. */
  shortened?: boolean;
}

type Check = (value: unknown) => boolean;

const isText: Check = (value) => typeof value === 'string' && value.length <= MAX_FACT_LENGTH;
const listOf =
  (most: number, isItem: Check): Check =>
  (value) =>
    Array.isArray(value) && value.length <= most && value.every(isItem);

// Not Yup's own object, which mistakes unknown keys such as "constructor" for its fields.
function recordOf(checks: Record<string, Check>): Check {
  return (value) =>
    typeof value === 'object' &&
    value !== null &&
    !Array.isArray(value) &&
    Object.entries(value).every(
      ([key, field]) => Object.hasOwn(checks, key) && (field === undefined || checks[key]?.(field)),
    );
}

const forEachSenderField = <T>(value: T): Record<string, T> =>
  Object.fromEntries([...SENDER_TEXTS, ...AUTHENTICATION_METHODS].map((key) => [key, value]));

const isMailFacts = recordOf({
  senders: listOf(MAX_SENDERS, recordOf(forEachSenderField(isText))),
  attachments: listOf(MAX_ATTACHMENTS, isText),
  shortened: (value) => typeof value === 'boolean',
});

const TEXT = { type: 'string', maxLength: MAX_FACT_LENGTH };

export const mailFactsField = mixed((value): value is MailFacts => isMailFacts(value))
  .typeError(
    `mail may hold only senders (at most ${MAX_SENDERS} of {name, address, replyTo, spf, dkim, dmarc}), ` +
      `attachments (at most ${MAX_ATTACHMENTS} names) and shortened, with texts of at most ${MAX_FACT_LENGTH} characters.`,
  )
  .meta({
    description: 'For an email: what its headers and attachments show. It is judged, and not stored.',
    type: 'object',
    additionalProperties: false,
    properties: {
      senders: {
        type: 'array',
        maxItems: MAX_SENDERS,
        items: { type: 'object', additionalProperties: false, properties: forEachSenderField(TEXT) },
      },
      attachments: { type: 'array', maxItems: MAX_ATTACHMENTS, items: TEXT },
      shortened: { type: 'boolean' },
    },
  });
