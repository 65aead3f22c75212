import { array, object, string, type InferType } from 'yup';

/** What a channel is for. The page words each of these in the reader's language. */
export const CHANNEL_PURPOSES = [
  'report',
  'advice',
  'bank',
  'block_card',
  'identity',
  'forward_text',
  'forward_email',
  'nothing_lost',
  'pix',
] as const;

const channelSchema = object({
  country: string()
    .matches(/^[A-Z]{2}$/u)
    .optional()
    .meta({ description: 'Absent for a channel that serves the countries without one of their own.' }),
  purpose: string().oneOf(CHANNEL_PURPOSES).required(),
  name: string().required().meta({ description: 'As the body calls itself. It is not translated.' }),
  phone: string()
    .matches(/^[+#*]?\d[\d -]*$/u)
    .optional(),
  web: string()
    .matches(/^https:\/\/[\w.-]+(?:\/\S*)?$/u)
    .optional(),
  email: string().email().optional(),
}).noUnknown();

export const reportChannelsSchema = object({
  asOf: string()
    .matches(/^\d{4}(?:-\d\d){0,2}$/u)
    .required()
    .meta({ description: 'When the list was last known to be right: a year, a month or a day.' }),
  channels: array(channelSchema.required()).required(),
});

export type ReportChannel = InferType<typeof channelSchema>;
export type ReportChannels = InferType<typeof reportChannelsSchema>;
