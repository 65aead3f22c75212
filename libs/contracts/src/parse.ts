import { ValidationError } from 'yup';
import type { FieldsSchema, OutputOf } from './fields-schema.ts';
import { isProblemCode, ProblemError, type FieldError } from './problems.ts';

/** A schema test names its problem code in `type`; any other failure is `invalid_request`. */
export function toFieldErrors(error: ValidationError): FieldError[] {
  return (error.inner.length > 0 ? error.inner : [error]).map(({ path, type, message }) => ({
    field: path ?? '',
    code: isProblemCode(type) ? type : 'invalid_request',
    message,
  }));
}

/** Validates untrusted input, dropping unknown fields and reading `null` as absent. Throws a `ProblemError`. */
export function parse<S extends FieldsSchema>(
  schema: S,
  input: unknown,
  defaults: Record<string, unknown> = {},
): OutputOf<S> {
  if (typeof input !== 'object' || input === null || Array.isArray(input)) {
    throw new ProblemError('invalid_request', 'The request must be a JSON object.');
  }
  // Picked here because Yup mistakes unknown keys such as "constructor" for its own fields.
  const known: Record<string, unknown> = {};
  for (const field of Object.keys(schema.fields)) {
    const value = (input as Record<string, unknown>)[field] ?? defaults[field];
    if (value !== undefined) known[field] = value;
  }
  try {
    return schema.validateSync(known, { abortEarly: false, disableStackTrace: true });
  } catch (error) {
    if (!ValidationError.isError(error)) throw error;
    const errors = toFieldErrors(error);
    const detail = errors.map(({ message }) => message).join(' ');
    throw new ProblemError(errors[0]?.code ?? 'invalid_request', detail, { errors });
  }
}
