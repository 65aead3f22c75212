import { array, object, string, type InferType } from 'yup';
import { choiceField } from '../fields.ts';
import { operationsOf } from '../messages.ts';
import { TOPICS } from '../topics.ts';
import { scanRequestSchema } from './request.ts';
import { scanResultSchema } from './result.ts';
import { ANSWERS } from './vocabulary.ts';

export const EXAMPLE_NAMES = ['parcel', 'relative', 'link', 'bank'] as const;
export type ExampleName = (typeof EXAMPLE_NAMES)[number];

const exampleSchema = object({
  name: string().oneOf(EXAMPLE_NAMES).required(),
  content: string().required().meta({ description: 'Made up, and in the language asked for.' }),
  result: scanResultSchema.required().meta({ description: "The engine's own verdict. It is not stored." }),
});

export const examplesQuerySchema = scanRequestSchema.pick(['language']).shape({
  answer: choiceField(ANSWERS).meta({ description: 'Given to whatever an example asks.' }),
});
export const examplesSchema = object({ items: array(exampleSchema.required()).required() });

export const READ_EXAMPLES = operationsOf('scan', TOPICS.scanRequests)('examples', examplesQuerySchema, examplesSchema);

export type Example = InferType<typeof exampleSchema>;
export type Examples = InferType<typeof examplesSchema>;
export type ExamplesQuery = InferType<typeof examplesQuerySchema>;
