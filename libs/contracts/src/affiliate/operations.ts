import { array, number, object, string } from 'yup';
import { byAdmin } from '../admin/audit.ts';
import { authOperation } from '../auth/callers.ts';
import { flagField, idField, timeField, tokenField } from '../fields.ts';
import { operationsOf } from '../messages.ts';
import { TOPICS } from '../topics.ts';
import { dashboardSchema } from './dashboard.ts';
import {
  applicationSchema,
  contactSchema,
  decisionSchema,
  partnerQuerySchema,
  partnerSchema,
  payoutSchema,
  receiptSchema,
} from './partners.ts';

export const affiliateOperation = operationsOf('affiliate', TOPICS.affiliateRequests);

const owner = object({ userId: string().required() });
const byId = object({ id: idField() });
const partners = object({ items: array(partnerSchema.required()).required() });

export const APPLY = affiliateOperation('apply', applicationSchema.concat(owner), receiptSchema);
export const READ_DASHBOARD = affiliateOperation('read_dashboard', owner, dashboardSchema);

/** Blank for what cannot be a code, which is then ignored like any unknown one. */
const asCode = (text: string): string => (/^[\da-z]{1,32}$/iu.test(text) ? text.toUpperCase() : '');
const codeSchema = object({ code: tokenField<string>('code must be a string.', asCode) });

export const clickSchema = codeSchema.shape({
  remember: flagField().meta({ description: 'True if the visitor has agreed to the referral cookie.' }),
});

/** `visitor` is a keyed hash that changes every day. The reply names the partner if the code is in force. */
export const COUNT_CLICK = affiliateOperation(
  'count_click',
  codeSchema.shape({ visitor: string().required(), userId: string().optional() }),
  object({ referrerId: string().optional() }),
);

export const LIST_PARTNERS = affiliateOperation('list_partners', partnerQuerySchema, partners);
export const DECIDE_PARTNER = affiliateOperation('decide_partner', byAdmin(decisionSchema.concat(byId)), partnerSchema);
export const RECORD_PAYOUT = affiliateOperation('record_payout', byAdmin(payoutSchema.concat(byId)), partnerSchema);

/** In the order of their codes. An empty page is the last. */
export const LIST_OWED = affiliateOperation('list_owed', object({ after: string().defined() }), partners);

const entrySchema = object({
  position: number().integer().required(),
  kind: string().required(),
  cents: number().integer().required(),
  at: timeField().required(),
});

/** The ledger comes a page at a time. An empty page is the last. */
export const EXPORT_PARTNER = affiliateOperation(
  'export_partner',
  owner.shape({ after: number().integer().required() }),
  object({ partner: partnerSchema.nullable().defined(), ledger: array(entrySchema.required()).required() }),
);

/** Only auth keeps addresses, so a payout goes to the present one. */
export const READ_PARTNER_CONTACTS = authOperation(
  'read_partner_contacts',
  object({ userIds: array(string().required()).required() }),
  object({ items: array(contactSchema.concat(owner).required()).required() }),
);
