import { array, number, object, string, type InferType } from 'yup';

/** What the operator says about themselves. A field is absent unless its setting is given. */
export const siteSchema = object({
  supportEmail: string(),
  supportPhone: string(),
  supportHours: string().meta({ description: "In the operator's own words." }),
  replyHours: number().integer().meta({ description: 'Support promises a reply within this many hours.' }),
  legalName: string(),
  legalAddress: string(),
  jurisdiction: string().meta({ description: 'Whose law governs the terms.' }),
  privacyEmail: string().meta({ description: 'The support address, unless privacy has its own.' }),
  securityEmail: string().meta({ description: 'The support address, unless security has its own.' }),
  refundDays: number().integer().meta({ description: 'A payment is refunded on request within this many days.' }),
  socialLinks: array(string().required()).required(),
});

export type Site = InferType<typeof siteSchema>;
