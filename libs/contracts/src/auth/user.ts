import { boolean, number, object, string, type InferType } from 'yup';
import { PAID_PLAN_IDS } from '../billing/plans.ts';
import { choiceField, flagField, timeField } from '../fields.ts';
import { LANGUAGE_CODES } from '../languages.ts';
import { RISK_LEVELS } from '../scan/vocabulary.ts';
import { countryField, fullNameField, languageField, timeZoneField } from './fields.ts';

export const userSchema = object({
  id: string().required(),
  email: string().required(),
  emailVerified: boolean().required(),
  fullName: string().nullable().defined(),
  isAdmin: boolean().required(),
  adminNeedsSecondFactor: boolean().required().meta({ description: 'Admin rights wait until one is enrolled.' }),
  role: string()
    .oneOf(['free', 'trial_pro', 'premium'] as const)
    .required(),
  plan: string().oneOf(PAID_PLAN_IDS).nullable().defined().meta({ description: 'Set when the role is `premium`.' }),
  trialEndsAt: timeField().nullable().defined().meta({ description: 'Null until the one trial is started.' }),
  hasPassword: boolean().required(),
  hasSecondFactor: boolean().required(),
  language: string().oneOf(LANGUAGE_CODES).required(),
  country: string().required(),
  timeZone: string().required().meta({ description: 'The daily quota renews at its midnight.' }),
  emailAlerts: boolean().required(),
  threatLevel: string().oneOf(RISK_LEVELS).required().meta({ description: 'The least risk that is worth an alert.' }),
  emailOptIn: boolean().required(),
  createdAt: timeField().required(),
});

export const signedInUserSchema = userSchema.shape({
  expiresIn: number().integer().required().meta({ description: 'Seconds until the access cookie must be refreshed.' }),
});

/** Only the fields that are sent change. */
export const profileSchema = object({
  fullName: fullNameField(),
  language: languageField(),
  country: countryField(),
  timeZone: timeZoneField(),
  emailAlerts: flagField(),
  threatLevel: choiceField(RISK_LEVELS),
  emailOptIn: flagField(),
});

export type User = InferType<typeof userSchema>;
export type SignedInUser = InferType<typeof signedInUserSchema>;
export type Profile = InferType<typeof profileSchema>;
