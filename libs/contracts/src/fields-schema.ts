import type { AnyObjectSchema, InferType, ValidateOptions } from 'yup';

/**
 * What is needed of an object schema. With Yup's own `AnyObjectSchema` as a constraint, the compiler would compare
 * each schema with it method by method, which takes most of the time of a type check.
 */
export interface FieldsSchema<Output = InferType<AnyObjectSchema>> {
  __outputType: Output;
  fields: object;
  validateSync(value: unknown, options: ValidateOptions): this['__outputType'];
}

export type OutputOf<S extends FieldsSchema> = S['__outputType'];
