import { array, number, object, string } from 'yup';
import { PROBLEMS, type ProblemCode } from './problems.ts';

// Apart from the codes, which every page loads.

const codeSchema = string<ProblemCode>()
  .oneOf(Object.keys(PROBLEMS) as ProblemCode[])
  .required();

const fieldErrorSchema = object({ field: string().defined(), code: codeSchema, message: string().required() });

export const problemSchema = object({
  type: string().required(),
  title: string().required(),
  status: number().integer().required(),
  code: codeSchema.meta({ description: 'Stable across releases: branch on this, not on the texts.' }),
  detail: string().required(),
  errors: array(fieldErrorSchema.required()).optional(),
  retryAfter: number().integer().optional().meta({ description: 'Seconds to wait, as in the Retry-After header.' }),
  requestId: string().optional(),
}).meta({ description: 'An RFC 9457 problem document.' });
