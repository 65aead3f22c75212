import { object, type InferType } from 'yup';
import { wholeNumberField } from '../paging.ts';

export const MAX_QUOTA = 2_000_000_000;
const limit = wholeNumberField(0, MAX_QUOTA);

/** A limit that is left out goes back to the environment's. */
export const quotaChangeSchema = object({ guestScans: limit, guestAddressDaily: limit, freeDaily: limit });

const limitsSchema = object({
  guestScans: limit.required(),
  guestAddressDaily: limit.required(),
  freeDaily: limit.required(),
}).required();

export const quotasSchema = object({
  current: limitsSchema,
  defaults: limitsSchema.meta({ description: "The environment's." }),
});

export type QuotaChange = InferType<typeof quotaChangeSchema>;
export type QuotaLimits = InferType<typeof limitsSchema>;
export type QuotaSettings = InferType<typeof quotasSchema>;
