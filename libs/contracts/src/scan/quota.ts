import { number, object, string, type InferType } from 'yup';

export const quotaSchema = object({
  role: string()
    .oneOf(['guest', 'free', 'trial_pro', 'premium'] as const)
    .required(),
  limit: number().integer().nullable().defined().meta({ description: 'Null when unlimited.' }),
  remaining: number().integer().nullable().defined().meta({ description: 'Null when unlimited.' }),
});

export type Quota = InferType<typeof quotaSchema>;

/** How long a guest is remembered: the longest that browsers keep a cookie. */
export const GUEST_LIFETIME_DAYS = 400;
