import { array, boolean, number, object, string, type InferType } from 'yup';
import { choiceField, flagField, timeField } from '../fields.ts';
import { listedValueField } from '../lists/listings.ts';
import { pageSchema, wholeNumberField } from '../paging.ts';
import { SCAM_KINDS, SCAM_TYPES } from '../scan/vocabulary.ts';
import { noteField } from './report.ts';

export const CAMPAIGN_STATUSES = ['pending', 'confirmed', 'rejected'] as const;
export const MOST_LISTED_ITEMS = 500;

const count = number().integer().required();

/** The reports that are variants of one scam. */
export const campaignSchema = object({
  id: string().required(),
  status: string().oneOf(CAMPAIGN_STATUSES).required().meta({
    description: 'A report that brings a new link or number makes it `pending` again. What was listed stays listed.',
  }),
  type: string().oneOf(SCAM_TYPES).required(),
  scamKind: string().oneOf(SCAM_KINDS).nullable().defined(),
  content: string().defined().meta({ description: 'The first report, redacted.' }),
  reporters: count,
  reports: count,
  textListable: boolean().required().meta({ description: 'False when the text is too short to be recognised.' }),
  textListed: boolean().required(),
  createdAt: timeField().required(),
  lastReportedAt: timeField().required(),
  expiresAt: timeField().nullable().defined().meta({ description: 'Set while anything of it is listed.' }),
});
export const campaignsSchema = array(campaignSchema.required()).required();
export const campaignQuerySchema = pageSchema.shape({
  status: choiceField(CAMPAIGN_STATUSES),
  type: choiceField(SCAM_TYPES),
});

const itemSchema = object({ value: listedValueField, reports: count, listed: boolean().required() });

const keptReportSchema = object({
  id: string().required(),
  type: string().oneOf(SCAM_TYPES).required(),
  content: string().defined(),
  additionalInfo: string().nullable().defined(),
  dateEncountered: string().required(),
  createdAt: timeField().required(),
});

export const campaignDetailSchema = campaignSchema.shape({
  publishedText: string().nullable().defined(),
  items: array(itemSchema.required())
    .required()
    .meta({ description: 'What may be listed. Official links are left out.' }),
  latestReports: array(keptReportSchema.required()).required(),
});

/** Replaces the decision before it. Rejecting takes back whatever was listed. */
export const decisionSchema = object({
  status: choiceField(['confirmed', 'rejected'] as const).required('Required'),
  items: array(string().required().max(2000))
    .max(MOST_LISTED_ITEMS)
    .defined()
    .default([])
    .meta({ description: 'The values to list.' }),
  listText: flagField().defined().default(true),
  publishedText: noteField().meta({
    description: 'Shown to the public instead of the first report, to mask what redaction missed.',
  }),
  scamKind: choiceField(SCAM_KINDS),
  days: wholeNumberField(1, 365).defined().default(90),
});

export const reportCountsSchema = object({
  totalReports: count,
  reportsThisWeek: count,
  pendingCampaigns: count,
  openAppeals: count,
});

export type Campaign = InferType<typeof campaignSchema>;
export type CampaignDetail = InferType<typeof campaignDetailSchema>;
export type KeptReport = InferType<typeof keptReportSchema>;
export type Decision = InferType<typeof decisionSchema>;
export type ReportCounts = InferType<typeof reportCountsSchema>;
