import { array, boolean, object, string, type InferType } from 'yup';
import { countryField } from '../auth/fields.ts';
import { choiceField, flagField, tokenField } from '../fields.ts';
import { SCAM_KINDS } from '../scan/vocabulary.ts';

/** The mails that a user can turn off, each apart. They are the names of their templates. */
export const ALERT_TOPICS = ['threat_alert', 'later_confirmed', 'campaign_alert', 'weekly_report'] as const;
export type AlertTopic = (typeof ALERT_TOPICS)[number];

export const isAlertTopic = (name: string): name is AlertTopic => ALERT_TOPICS.some((topic) => topic === name);

const KINDS_MESSAGE = 'followedKinds must be a list of kinds of scam.';
const TOKEN_MESSAGE = 'token must be the one from the mail.';

/** Threat alerts and their level are in the profile. */
export const alertPreferencesSchema = object({
  weeklyReport: boolean().required(),
  laterConfirmed: boolean().required(),
  followedKinds: array(string().oneOf(SCAM_KINDS).required()).required(),
  followedCountry: string().defined().meta({ description: 'Empty for none.' }),
  suppressed: boolean().required().meta({ description: 'A mail server refused the address, so alerts are held.' }),
});

/** Only the fields that are sent change. */
export const preferenceChangeSchema = object({
  weeklyReport: flagField(),
  laterConfirmed: flagField(),
  followedKinds: array(choiceField(SCAM_KINDS).required(KINDS_MESSAGE))
    .typeError(KINDS_MESSAGE)
    .max(SCAM_KINDS.length, KINDS_MESSAGE),
  // The country's own field reads blank as absent.
  followedCountry: tokenField('followedCountry must be a string.')
    .transform((country: unknown, sent: unknown) => {
      if (typeof sent !== 'string') return country;
      return sent.trim() && (countryField().cast(sent) ?? sent);
    })
    .matches(/^(?:[A-Z]{2})?$/u, 'followedCountry must be a two-letter code such as US, or empty for none.'),
  suppressed: flagField()
    .isFalse('suppressed can only be set to false.')
    .meta({ description: 'False has the address tried again.' }),
});

/** The topic, a dot, and the subscriber's secret. */
export const unsubscribeSchema = object({
  token: tokenField(TOKEN_MESSAGE)
    .matches(new RegExp(`^(?:${ALERT_TOPICS.join('|')})\\.[\\da-f]{32}$`, 'u'), TOKEN_MESSAGE)
    .required(TOKEN_MESSAGE),
});

export const UNSUBSCRIBE_PATH = '/api/alerts/unsubscribe';

export type AlertPreferences = InferType<typeof alertPreferencesSchema>;
export type PreferenceChange = InferType<typeof preferenceChangeSchema>;
