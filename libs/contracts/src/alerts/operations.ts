import { object, string } from 'yup';
import { authOperation, emptySchema } from '../auth/callers.ts';
import { operationsOf } from '../messages.ts';
import { shareRequestSchema } from '../shares/share.ts';
import { TOPICS } from '../topics.ts';
import { alertScanSchema } from './facts.ts';
import { ALERT_TOPICS, alertPreferencesSchema, preferenceChangeSchema, unsubscribeSchema } from './preferences.ts';

const operation = operationsOf('notifications', TOPICS.notificationRequests);
const ownerSchema = object({ userId: string().required() });

/** As for a share, only `scanId` is needed. It has no address: the mail goes to the account's own. */
export const alertRequestSchema = shareRequestSchema;

export const READ_ALERT_SCAN = operationsOf('scan', TOPICS.scanRequests)(
  'read_alert_scan',
  alertRequestSchema.concat(ownerSchema),
  alertScanSchema,
);

export const SEND_ALERT = operation('send_alert', ownerSchema.shape({ scan: alertScanSchema.required() }), emptySchema);

export const READ_PREFERENCES = operation('read_preferences', ownerSchema, alertPreferencesSchema);

export const CHANGE_PREFERENCES = operation(
  'change_preferences',
  preferenceChangeSchema.concat(ownerSchema),
  alertPreferencesSchema,
);

/** Threat alerts are in the profile, so the caller turns those off with `STOP_THREAT_ALERTS`. */
export const UNSUBSCRIBE = operation(
  'unsubscribe',
  unsubscribeSchema,
  ownerSchema.shape({ topic: string().oneOf(ALERT_TOPICS).required() }),
);

export const STOP_THREAT_ALERTS = authOperation('stop_threat_alerts', ownerSchema, emptySchema);
