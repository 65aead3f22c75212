import { number, object, string, type InferType } from 'yup';

export const quotaSchema = object({
  role: string()
    .oneOf(['guest', 'free', 'trial_pro', 'premium'] as const)
    .required(),
  limit: number().integer().nullable().defined().meta({ description: 'Null when unlimited.' }),
  remaining: number().integer().nullable().defined().meta({ description: 'Null when unlimited.' }),
});

export type Quota = InferType<typeof quotaSchema>;
