import { array, object, string } from 'yup';
import { timeField } from '../fields.ts';
import type { Language } from '../languages.ts';
import type { EventType } from '../messages.ts';
import type { RiskLevel } from '../scan/vocabulary.ts';
import { TOPICS } from '../topics.ts';
import { weekSchema } from './facts.ts';

/** Keyed by the user's id. `sealed` is JSON, sealed for the notifications service, in base64. */
const sealedSchema = object({ userId: string().required(), sealed: string().required() });

/** How to reach a user, and what their profile and plan say about alerts. */
export interface Contact {
  email: string;
  emailVerified: boolean;
  language: Language;
  timeZone: string;
  emailAlerts: boolean;
  threatLevel: RiskLevel;
  /** Milliseconds since the epoch. */
  proUntil: number;
}

/** Holds a `Contact`. Its version is that of the user's access. */
export const CONTACT_CHANGED = {
  name: 'auth.contact_changed',
  topic: TOPICS.contacts,
  data: sealedSchema,
} satisfies EventType;

/** Holds a Pro user's `AlertScan`s that were stored together: new ones at their chosen level, revised ones at any. */
export const SCANS_RATED = {
  name: 'scan.scans_rated',
  topic: TOPICS.scanAlerts,
  data: sealedSchema,
} satisfies EventType;

/** Holds `Confirmation`s. */
export const LOW_SCANS_LISTED = {
  name: 'scan.low_scans_listed',
  topic: TOPICS.scanAlerts,
  data: sealedSchema,
} satisfies EventType;

/** Asks the scan service for the week that ends at `until`. */
export const REPORTS_DUE = {
  name: 'notifications.reports_due',
  topic: TOPICS.notificationEvents,
  data: object({ userIds: array(string().required()).required(), until: timeField().required() }),
} satisfies EventType;

/** Its answer, one for each user. */
export const WEEK_SUMMED = {
  name: 'scan.week_summed',
  topic: TOPICS.scanAlerts,
  data: object({ userId: string().required(), week: weekSchema.required() }),
} satisfies EventType;
