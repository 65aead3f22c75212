import { array, boolean, object, string, type InferType } from 'yup';
import { BILLING_MODES } from '../billing/billing.ts';
import { timeField } from '../fields.ts';

export const API_KEY_PREFIX = 'ssk_';

const sessionSchema = object({
  id: string().required(),
  current: boolean().required(),
  device: string().required().meta({ description: 'Such as "Firefox, Windows"; empty when unknown.' }),
  createdAt: timeField().required(),
  lastUsedAt: timeField().required(),
});
export const sessionListSchema = object({ items: array(sessionSchema.required()).required() });

const apiKeySchema = object({
  id: string().required(),
  name: string().required(),
  lastCharacters: string().required(),
  createdAt: timeField().required(),
});
export const apiKeyListSchema = object({ items: array(apiKeySchema.required()).required() });
export const createdApiKeySchema = apiKeySchema.shape({
  key: string().required().meta({ description: 'Shown only this once.' }),
});

/** What this installation offers. */
export const authOptionsSchema = object({
  providers: array(object({ id: string().required(), name: string().required() }).required()).required(),
  phoneCodes: boolean().required(),
  billing: string().oneOf(BILLING_MODES).required(),
  localInbox: boolean().required().meta({ description: 'Mail is not sent, but kept to be read at /inbox.' }),
});

export type SessionList = InferType<typeof sessionListSchema>;
export type ApiKey = InferType<typeof apiKeySchema>;
export type ApiKeyList = InferType<typeof apiKeyListSchema>;
export type CreatedApiKey = InferType<typeof createdApiKeySchema>;
export type AuthOptions = InferType<typeof authOptionsSchema>;
