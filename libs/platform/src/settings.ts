import type { FieldsSchema, OutputOf } from '@scamsieve/contracts/fields-schema';
import { boolean, mixed, number, object, string, ValidationError } from 'yup';
import type { BooleanSchema, MixedSchema, NumberSchema, StringSchema } from 'yup';

const MIN_SECRET_LENGTH = 32;

type WholeNumber = NumberSchema<number, object, number, 'd'>;

export type Environment = Record<string, string | undefined>;

/** The process cannot start, for a reason that the operator can mend. It is shown without a stack. */
export class StartupError extends Error {
  override name = 'StartupError';
}

/** A blank value counts as unset. */
export function withoutBlanks(environment: Environment): Environment {
  return Object.fromEntries(Object.entries(environment).filter(([, value]) => value?.trim()));
}

/** Reads the schema's keys from the environment, and reports every fault at once. No value is ever echoed. */
export function readSettings<S extends FieldsSchema>(schema: S, environment: Environment): OutputOf<S> {
  const names = Object.keys(schema.fields);
  const given = Object.fromEntries(names.map((name) => [name, environment[name]?.trim() || undefined]));
  try {
    return schema.validateSync(given, { abortEarly: false });
  } catch (error) {
    if (!ValidationError.isError(error)) throw error;
    throw new StartupError(['Invalid settings:', ...new Set(error.errors)].join('\n  '));
  }
}

export function wholeNumber(fallback: number, min: number, max = 2_000_000_000): WholeNumber {
  const message = `\${path} must be a whole number from ${min} to ${max}`;
  return number().typeError(message).integer(message).min(min, message).max(max, message).defined().default(fallback);
}

export function flag(): BooleanSchema {
  return boolean().typeError('${path} must be true or false');
}

export function url(...protocols: string[]): StringSchema {
  return string().test(
    'url',
    `\${path} must be a URL that starts with ${protocols.map((protocol) => `${protocol}://`).join(' or ')}`,
    (value) => value === undefined || (URL.canParse(value) && protocols.includes(new URL(value).protocol.slice(0, -1))),
  );
}

/** Comma-separated values. */
export function list(each: string, isValid: (item: string) => boolean): MixedSchema<string[] | undefined> {
  return mixed<string[]>()
    .transform((value: unknown) => (typeof value === 'string' ? value.split(',').map((item) => item.trim()) : value))
    .test('list', `\${path} must be a comma-separated list of ${each}`, (items) => items?.every(isValid) ?? true);
}

export function secret(): StringSchema<string> {
  return string()
    .required('${path} is required')
    .min(MIN_SECRET_LENGTH, `\${path} must have at least ${MIN_SECRET_LENGTH} characters`);
}

/** Rotatable secrets: the first is used, and all are accepted. */
export function secretList(): MixedSchema<string[]> {
  return list(
    `secrets of at least ${MIN_SECRET_LENGTH} characters`,
    (item) => item.length >= MIN_SECRET_LENGTH,
  ).required('${path} is required');
}

export const dataDirSettings = object({ DATA_DIR: string().default('.data') });
