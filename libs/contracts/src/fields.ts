import { boolean, string, type BooleanSchema, type StringSchema } from 'yup';

/** A string that was sent as one. Yup's own coerces numbers, and throws on objects with a `toString` key. */
export function textField<T extends string = string>(typeMessage: string): StringSchema<T | undefined> {
  const schema = string<T>().typeError(typeMessage);
  schema.transforms = [];
  return schema;
}

/** An optional short text in which stray spaces do not matter, and blank means absent. */
export function tokenField<T extends string = string>(
  typeMessage: string,
  fold: (text: string) => string = (text) => text,
): StringSchema<T | undefined> {
  return textField<T>(typeMessage).transform((sent: unknown) =>
    typeof sent === 'string' ? fold(sent.trim()) || undefined : sent,
  );
}

/** One of a few words. */
export function choiceField<T extends string>(choices: readonly T[]): StringSchema<T | undefined> {
  const message = `\${path} must be one of: ${choices.join(', ')}.`;
  return tokenField<T>(message).oneOf(choices, message);
}

/** JSON's true or false, and nothing that only looks like them. */
export function flagField(): BooleanSchema {
  const schema = boolean().typeError('${path} must be true or false.');
  schema.transforms = [];
  return schema;
}

export function timeField(): StringSchema {
  return string().meta({ format: 'date-time' });
}

export function idField(): StringSchema<string> {
  const message = '${path} must be a UUID.';
  return tokenField(message, (text) => text.toLowerCase())
    .matches(/^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/u, message)
    .required(message);
}

/** A name on one line. Control characters and broken surrogates cannot be stored, and direction overrides mislead. */
export function tidyName(text: string): string {
  return text
    .replace(/[\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize();
}
