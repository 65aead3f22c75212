import { string, type StringSchema } from 'yup';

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
