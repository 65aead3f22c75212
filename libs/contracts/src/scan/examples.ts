import { array, object, string, type InferType } from 'yup';
import { operationsOf } from '../messages.ts';
import { TOPICS } from '../topics.ts';
import { scanRequestSchema } from './request.ts';
import { scanResultSchema } from './result.ts';

export const EXAMPLE_NAMES = ['parcel', 'relative', 'link', 'code'] as const;
export type ExampleName = (typeof EXAMPLE_NAMES)[number];

const exampleSchema = object({
  name: string().oneOf(EXAMPLE_NAMES).required(),
  content: string().required().meta({ description: 'Made up, and in the language asked for.' }),
  result: scanResultSchema.required().meta({ description: "The engine's own verdict. It is not stored." }),
});

export const examplesQuerySchema = scanRequestSchema.pick(['language']);
export const examplesSchema = object({ items: array(exampleSchema.required()).required() });

export const READ_EXAMPLES = operationsOf('scan', TOPICS.scanRequests)('examples', examplesQuerySchema, examplesSchema);

export type Example = InferType<typeof exampleSchema>;
export type Examples = InferType<typeof examplesSchema>;
