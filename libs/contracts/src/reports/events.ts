import { array, boolean, number, object, string } from 'yup';
import { timeField } from '../fields.ts';
import { listedValueField } from '../lists/listings.ts';
import type { EventType } from '../messages.ts';
import { TOPICS } from '../topics.ts';

/** All that a campaign lists from now on, which may be nothing. Keyed by the campaign's id. */
export const CAMPAIGN_DECIDED = {
  name: 'reports.campaign_decided',
  topic: TOPICS.reportEvents,
  data: object({
    items: array(object({ value: listedValueField, listedAt: timeField().required() }).required()).required(),
    /** Empty when its text is not listed. */
    fingerprint: array(number().integer().required()).required(),
    /** The length of the text that the fingerprint is of. */
    length: number().integer().required(),
    scamKind: string().optional(),
    expiresAt: timeField().required(),
    /** What the public may see of it besides, and the countries that it was reported from. */
    published: object({
      scamType: string().required(),
      text: string().defined(),
      countries: array(string().required()).required(),
      confirmedAt: timeField().required(),
    })
      .optional()
      .default(undefined),
  }),
} satisfies EventType;

/** Whether a link or number is cleared by an upheld appeal. Keyed by the appeal's id. */
export const APPEAL_DECIDED = {
  name: 'reports.appeal_decided',
  topic: TOPICS.reportEvents,
  data: object({ value: listedValueField, cleared: boolean().required() }),
} satisfies EventType;
