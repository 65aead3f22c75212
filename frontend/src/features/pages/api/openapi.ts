export interface Schema {
  type?: string;
  description?: string;
  format?: string;
  enum?: unknown[];
  nullable?: boolean;
  default?: unknown;
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  maxItems?: number;
  required?: string[];
  properties?: Record<string, Schema>;
  items?: Schema;
}

interface Body {
  description?: string;
  content?: Record<string, { schema?: Schema }>;
}

export interface Parameter {
  name: string;
  in: string;
  schema?: Schema;
}

interface Operation {
  summary: string;
  'x-access': string;
  parameters?: Parameter[];
  requestBody?: Body;
  responses: Record<string, Body>;
}

/** The parts of an OpenAPI 3.0 document that the gateway writes. */
export interface OpenApi {
  paths: Record<string, Record<string, Operation>>;
}

export interface Endpoint {
  method: string;
  path: string;
  group: string;
  summary: string;
  access: string;
  parameters: Parameter[];
  body?: Schema;
  reply?: Schema;
  statuses: [status: string, meaning: string][];
}

const schemaOf = (body?: Body): Schema | undefined => body?.content?.['application/json']?.schema;

export function endpointsOf({ paths }: OpenApi): Endpoint[] {
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      method: method.toUpperCase(),
      path,
      group: /^\/api\/[\w-]+(?=\/|$)/u.exec(path)?.[0] ?? 'Other routes',
      summary: operation.summary,
      access: operation['x-access'],
      // Taken from the path, because the document lists only those that a handler reads by name.
      parameters: [
        ...[...path.matchAll(/\{(\w+)\}/gu)].map(([, name = '']) => ({ name, in: 'path' })),
        ...(operation.parameters ?? []).filter((parameter) => parameter.in === 'query'),
      ],
      body: schemaOf(operation.requestBody),
      reply: schemaOf(operation.responses['200']),
      statuses: Object.entries(operation.responses).map(([status, { description = '' }]) => [status, description]),
    })),
  );
}

const SAMPLE_CONTENT = 'Your parcel is held. Pay the fee now: https://parcel-fee.example/pay';

/** A body to start from, with the required fields alone. */
export function sampleOf(schema: Schema, name?: string): unknown {
  if (schema.enum) return schema.enum[0];
  if (schema.items) return [sampleOf(schema.items)];
  if (schema.type === 'string') return name === 'content' ? SAMPLE_CONTENT : '';
  if (schema.type === 'boolean') return false;
  if (schema.type === 'integer' || schema.type === 'number') return schema.minimum ?? 0;
  const required = Object.entries(schema.properties ?? {}).filter(([field]) => schema.required?.includes(field));
  return Object.fromEntries(required.map(([field, inner]) => [field, sampleOf(inner, field)]));
}
