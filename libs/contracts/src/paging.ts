import { number, object, type InferType, type NumberSchema } from 'yup';
import { tidyName, tokenField } from './fields.ts';

export function wholeNumberField(min: number, max: number): NumberSchema {
  const message = `\${path} must be a whole number from ${min} to ${max}.`;
  return number().typeError(message).integer(message).min(min, message).max(max, message);
}

/** For lists that people read. The answer is an array; one shorter than `limit` is the last. */
export const pageSchema = object({
  search: tokenField('search must be a string.', tidyName).max(200, 'search may have at most ${max} characters.'),
  limit: wholeNumberField(1, 100).defined().default(50),
  offset: wholeNumberField(0, 100_000).defined().default(0),
});

export type Page = InferType<typeof pageSchema>;
