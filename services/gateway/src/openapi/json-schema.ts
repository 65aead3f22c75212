import type { SchemaObject } from '@nestjs/swagger';
import type { SchemaDescription, SchemaInnerTypeDescription, SchemaObjectDescription } from 'yup';

const BOUNDS: Record<string, [string, string]> = {
  number: ['minimum', 'maximum'],
  string: ['minLength', 'maxLength'],
  array: ['minItems', 'maxItems'],
};

function constraints({ type, tests }: SchemaDescription): SchemaObject {
  const [min = 'min', max = 'max'] = BOUNDS[type] ?? [];
  const schema: Record<string, unknown> = {};
  for (const { name, params } of tests) {
    if (name === 'integer') schema.type = 'integer';
    if (name === 'min') schema[min] = params?.min;
    if (name === 'max') schema[max] = params?.max;
    if (name === 'matches') schema.pattern = (params?.regex as RegExp).source;
  }
  return schema;
}

function children(description: SchemaDescription): SchemaObject {
  const { innerType } = description as SchemaInnerTypeDescription;
  if (innerType) return { items: convert(innerType as SchemaDescription) };
  const { fields } = description as Partial<SchemaObjectDescription>;
  if (!fields) return {};
  const entries = Object.entries(fields) as [string, SchemaDescription][];
  const required = entries.filter(([, field]) => !field.optional || field.meta?.required).map(([name]) => name);
  return {
    properties: Object.fromEntries(entries.map(([name, field]) => [name, convert(field)])),
    ...(required.length > 0 && { required }),
  };
}

function convert(description: SchemaDescription): SchemaObject {
  const { type, nullable, oneOf, meta } = description;
  const { required, ...keywords } = meta ?? {};
  return {
    type,
    ...(nullable && { nullable }),
    ...(oneOf.length > 0 && { enum: nullable ? [...oneOf, null] : oneOf }),
    ...constraints(description),
    ...children(description),
    ...keywords,
  };
}

/** Yup's whole `Schema` is slow to compare with. */
export interface Describable {
  describe(): SchemaDescription;
}

/** An OpenAPI 3.0 schema. What Yup cannot describe by itself, such as a custom test, a schema says in `meta`. */
export function toJsonSchema(schema: Describable): SchemaObject {
  return convert(schema.describe());
}
