import { number, object, string, type InferType } from 'yup';
import { ROLES } from '../billing/plans.ts';

export const quotaSchema = object({
  role: string().oneOf(ROLES).required(),
  limit: number().integer().nullable().defined().meta({ description: 'Null when unlimited.' }),
  remaining: number().integer().nullable().defined().meta({ description: 'Null when unlimited.' }),
  freeDailyLimit: number().integer().required().meta({ description: 'What a free account gets here.' }),
});

export type Quota = InferType<typeof quotaSchema>;

/** How long a guest is remembered: the longest that browsers keep a cookie. */
export const GUEST_LIFETIME_DAYS = 400;
