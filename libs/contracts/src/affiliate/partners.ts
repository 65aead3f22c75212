import { array, boolean, number, object, string, type InferType, type NumberSchema } from 'yup';
import { choiceField, tidyName, timeField, tokenField } from '../fields.ts';
import { pageSchema, wholeNumberField } from '../paging.ts';
import { noteField } from '../reports/report.ts';

export const MAX_LINE_LENGTH = 300;
const MAX_COUNT = 2_000_000_000;
const WEBSITE_MESSAGE = 'website must be a web address, such as https://example.com.';

/** The zero of each script that the site's languages write digits in. */
const ZEROS = [0x660, 0x6f0, 0x966];

/** A number, or its digits as people type them: `12,000`, `12 000`, `١٢٠٠٠`. */
function countField(min: number): NumberSchema {
  const schema = wholeNumberField(min, MAX_COUNT);
  schema.transforms = [];
  return schema.transform((sent: unknown) => {
    if (typeof sent !== 'string' || sent.length > 30) return sent;
    const typed = sent
      .normalize('NFKC')
      .trim()
      .replace(/\p{Nd}/gu, (digit) =>
        String(ZEROS.map((zero) => digit.charCodeAt(0) - zero).find((value) => value >= 0 && value < 10) ?? digit),
      );
    if (typed === '') return undefined;
    return /^(?:\d+|\d{1,3}(?:[,. ’'٬]\d{2,3})*[,. ’'٬]\d{3})$/u.test(typed) ? Number(typed.replace(/\D/gu, '')) : sent;
  });
}

const withScheme = (text: string): string => (!text || text.includes('://') ? text : `https://${text}`);

function isWebsite(text: string | undefined): boolean {
  if (text === undefined) return true;
  if (text.length > MAX_LINE_LENGTH || /[\s\p{C}]/u.test(text)) return false;
  try {
    const { protocol, hostname, username, password } = new URL(text);
    return /^https?:$/u.test(protocol) && /[^.]\.[^.]/u.test(hostname) && !username && !password;
  } catch {
    return false;
  }
}

export const applicationSchema = object({
  website: tokenField(WEBSITE_MESSAGE, withScheme)
    .test('invalid_link', WEBSITE_MESSAGE, isWebsite)
    .meta({ format: 'uri', maxLength: MAX_LINE_LENGTH }),
  socialMedia: tokenField('socialMedia must be a string.', tidyName).max(
    MAX_LINE_LENGTH,
    'socialMedia may have at most ${max} characters.',
  ),
  audienceSize: countField(0).required('audienceSize is required.'),
  experience: noteField().required('experience is required.'),
});

/** `closed`: the partner has deleted their account. */
export const PARTNER_STATUSES = ['pending', 'approved', 'rejected', 'closed'] as const;

export const receiptSchema = object({
  affiliateCode: string().required(),
  status: string().oneOf(PARTNER_STATUSES).required(),
});

const whole = (description: string): NumberSchema<number> => number().integer().required().meta({ description });

export const balanceSchema = object({
  waitingCents: whole('Earned, but still within the refund window.'),
  owedCents: whole('Past the window and unpaid. Below zero when a refund came after its payout.'),
  paidCents: whole('Paid out so far.'),
});

export const partnerSchema = receiptSchema.concat(balanceSchema).shape({
  id: string().required(),
  userId: string().nullable().defined(),
  website: string().nullable().defined(),
  socialMedia: string().nullable().defined(),
  audienceSize: number().integer().nullable().defined(),
  experience: string().nullable().defined(),
  appliedAt: timeField().required(),
  payableCents: whole('The most that a payout can record: what was owed before any refunds since the last one.'),
  demo: boolean().required().meta({ description: 'Some of the amounts come from Demo Mode, where no money moves.' }),
});

export const contactSchema = object({
  email: string().required(),
  emailVerified: boolean().required(),
  fullName: string().nullable().defined(),
});

export const listedPartnerSchema = partnerSchema.shape({ contact: contactSchema.nullable().defined() });
export const listedPartnersSchema = array(listedPartnerSchema.required()).required();

export const PARTNER_FILTERS = [...PARTNER_STATUSES, 'owed'] as const;
export const partnerQuerySchema = pageSchema.shape({
  status: choiceField(PARTNER_FILTERS).meta({ description: '`owed` lists the approved ones who are due a payout.' }),
});

export const decisionSchema = object({ status: choiceField(['approved', 'rejected'] as const).required('Required') });

export const payoutSchema = object({
  cents: countField(1).required('cents is required.').meta({ description: 'What was sent to the partner.' }),
  paidCents: countField(0)
    .required('paidCents is required.')
    .meta({ description: "The partner's `paidCents` before this payout, so that it cannot be recorded twice." }),
});

export type Application = InferType<typeof applicationSchema>;
export type Receipt = InferType<typeof receiptSchema>;
export type Partner = InferType<typeof partnerSchema>;
export type ListedPartner = InferType<typeof listedPartnerSchema>;
export type PartnerFilter = (typeof PARTNER_FILTERS)[number];
export type Decision = InferType<typeof decisionSchema>;
export type Payout = InferType<typeof payoutSchema>;
