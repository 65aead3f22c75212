import { array, object, string, type InferType } from 'yup';
import { byAdmin } from '../admin/audit.ts';
import { idField, timeField } from '../fields.ts';
import { listedValueField } from '../lists/listings.ts';
import { operationsOf } from '../messages.ts';
import { TOPICS } from '../topics.ts';
import {
  appealQuerySchema,
  appealRequestSchema,
  appealSchema,
  moderatedAppealSchema,
  moderatedAppealsSchema,
  rulingSchema,
} from './appeals.ts';
import {
  feedbackListSchema,
  feedbackQuerySchema,
  feedbackSchema,
  feedbackTallySchema,
  judgedScanSchema,
} from './feedback.ts';
import {
  campaignDetailSchema,
  campaignQuerySchema,
  campaignsSchema,
  decisionSchema,
  reportCountsSchema,
} from './moderation.ts';
import { previewRequestSchema, previewSchema, publicEntriesSchema, publicQuerySchema, reportSchema } from './report.ts';

const reportsOperation = operationsOf('reports', TOPICS.reportRequests);

const nothing = object({});
const byId = object({ id: idField() });

/** `network` is a keyed hash of the sender's address. */
const senderSchema = object({ network: string().required(), userId: string().optional() });
export type Sender = InferType<typeof senderSchema>;

export const PREVIEW_REPORT = reportsOperation('preview', previewRequestSchema, previewSchema);
export const SUBMIT_REPORT = reportsOperation(
  'submit',
  reportSchema.concat(senderSchema).shape({
    /** The country that the request came from. */
    sentFrom: string().optional(),
  }),
  nothing,
);
export const LIST_PUBLIC_ENTRIES = reportsOperation(
  'list_public_entries',
  publicQuerySchema,
  object({ items: publicEntriesSchema }),
);

const listedItemSchema = object({
  value: listedValueField,
  type: string().required(),
  listedAt: timeField().required(),
  expiresAt: timeField().required(),
});
export type ListedItem = InferType<typeof listedItemSchema>;

/** Changes whenever the exports would. */
export const READ_EXPORT_VERSION = reportsOperation(
  'read_export_version',
  nothing,
  object({ version: string().required() }),
);
/** In order of value. An empty page is the last. */
export const READ_LISTED_ITEMS = reportsOperation(
  'read_listed_items',
  object({ after: string().defined() }),
  object({ items: array(listedItemSchema.required()).required() }),
);

export const LIST_CAMPAIGNS = reportsOperation(
  'list_campaigns',
  campaignQuerySchema,
  object({ items: campaignsSchema }),
);
export const READ_CAMPAIGN = reportsOperation('read_campaign', byId, campaignDetailSchema);
export const DECIDE_CAMPAIGN = reportsOperation(
  'decide_campaign',
  byAdmin(byId.concat(decisionSchema)),
  campaignDetailSchema,
);
export const COUNT_REPORTS = reportsOperation('count', nothing, reportCountsSchema);

/** The gateway has asked the scan service who lists `target`, and sends that in its listed form. */
const foundAppealSchema = appealRequestSchema
  .concat(senderSchema)
  .shape({ listedBy: array(string().required()).required() });
export const SUBMIT_APPEAL = reportsOperation('submit_appeal', foundAppealSchema, appealSchema);
export const READ_APPEAL = reportsOperation('read_appeal', byId, appealSchema);
export const LIST_APPEALS = reportsOperation(
  'list_appeals',
  appealQuerySchema,
  object({ items: moderatedAppealsSchema }),
);
export const DECIDE_APPEAL = reportsOperation(
  'decide_appeal',
  byAdmin(byId.concat(rulingSchema)),
  moderatedAppealSchema,
);

export const GIVE_FEEDBACK = reportsOperation(
  'give_feedback',
  feedbackSchema.concat(judgedScanSchema).concat(senderSchema),
  nothing,
);
export const LIST_FEEDBACK = reportsOperation(
  'list_feedback',
  feedbackQuerySchema,
  object({ items: feedbackListSchema }),
);
export const TALLY_FEEDBACK = reportsOperation('tally_feedback', nothing, feedbackTallySchema);

/** A page of a user's reports, and of their feedback. A page with neither is the last. */
export const EXPORT_CONTRIBUTIONS = reportsOperation(
  'export_contributions',
  object({ userId: string().required() }).concat(publicQuerySchema.pick(['offset', 'limit'])),
  object({ reports: array(object().required()).required(), feedback: feedbackListSchema }),
);
