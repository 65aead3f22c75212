import { array, boolean, number, object, string, type InferType } from 'yup';
import { timeField, tokenField } from '../fields.ts';

export const DEVICE_TOKEN_PREFIX = 'ssd_';
export const PAIRING_MINUTES = 10;

/** `over_limit`: the plan has shrunk, and older devices take all its places. */
const protectionField = string()
  .oneOf(['on', 'no_plan', 'over_limit'] as const)
  .required();

const deviceSchema = object({
  id: string().required(),
  name: string().defined().meta({ description: 'Such as "Firefox, Windows"; empty when unknown.' }),
  protection: protectionField,
  createdAt: timeField().required(),
  lastSeenAt: timeField().required().meta({ description: 'To within an hour.' }),
});

export const deviceListSchema = object({
  items: array(deviceSchema.required()).required(),
  used: number().integer().required().meta({ description: "With the other members' devices, in a family." }),
  limit: number().integer().required(),
  canAdd: boolean().required(),
});

export const pairingCodeSchema = object({ code: string().required(), expiresAt: timeField().required() });

/** Codes have no O, I or L, so whoever types one meant a digit. */
const foldCode = (code: string): string =>
  code
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Pd}\p{Cf}]/gu, '')
    .replaceAll('O', '0')
    .replace(/[IL]/gu, '1');

export const pairingSchema = object({
  code: tokenField('code must be a string.', foldCode)
    .max(40, 'code may have at most ${max} characters.')
    .required('Please enter the pairing code from your profile.'),
});

export const deviceStatusSchema = object({ protection: protectionField });
export const pairedDeviceSchema = deviceStatusSchema.shape({
  token: string().required().meta({ description: 'Shown only this once. It opens the routes under /api/device.' }),
});

const isWebAddress = (url = ''): boolean => /^https?:\/\//iu.test(url) && URL.canParse(url);

export const objectionSchema = object({
  url: tokenField('url must be a string.')
    .max(2000, 'url may have at most ${max} characters.')
    .test('url', 'url must start with https:// or http://.', isWebAddress)
    .defined(),
});

export const BROWSERS = ['chrome', 'edge', 'firefox'] as const;

export const extensionOffersSchema = object({
  items: array(
    object({
      browser: string().oneOf(BROWSERS).required(),
      download: string().nullable().defined().meta({ description: 'A path on this site; null when it is not built.' }),
      store: string().nullable().defined(),
    }).required(),
  ).required(),
});

export type Device = InferType<typeof deviceSchema>;
export type DeviceList = InferType<typeof deviceListSchema>;
export type DeviceStatus = InferType<typeof deviceStatusSchema>;
export type PairedDevice = InferType<typeof pairedDeviceSchema>;
export type PairingCode = InferType<typeof pairingCodeSchema>;
export type ExtensionOffers = InferType<typeof extensionOffersSchema>;
