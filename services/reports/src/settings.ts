import { databaseSettings } from '@scamsieve/platform/database/database';
import { secretList, wholeNumber } from '@scamsieve/platform/settings';
import type { InferType } from 'yup';

export const reportsSettings = databaseSettings.shape({
  REPORTS_SEAL_KEYS: secretList(),
  REPORT_HOURLY_LIMIT: wholeNumber(20, 0),
  APPEAL_HOURLY_LIMIT: wholeNumber(5, 0),
  FEEDBACK_HOURLY_LIMIT: wholeNumber(100, 0),
  TICKET_HOURLY_LIMIT: wholeNumber(5, 0),
  TICKET_MAILS_HOURLY_LIMIT: wholeNumber(30, 0),
  REPORT_RETENTION_DAYS: wholeNumber(180, 1, 3650),
});

export type ReportsSettings = InferType<typeof reportsSettings>;

/** Injection token for `ReportsSettings`. */
export const SETTINGS = Symbol('settings');
