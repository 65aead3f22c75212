import { applyDecorators, HttpCode, SetMetadata } from '@nestjs/common';
import { ApiBody, ApiExtension, ApiOperation, ApiQuery, ApiResponse, ApiSecurity } from '@nestjs/swagger';
import type { FieldsSchema } from '@scamsieve/contracts/fields-schema';
import { PROBLEMS } from '@scamsieve/contracts/problems';
import { ACCESS_RULE, ACCESS_RULES, type AccessRule } from '../access/rules.ts';
import { PROBLEM_MEDIA_TYPE } from '../http/problems.ts';
import { toJsonSchema, type Describable } from './json-schema.ts';

interface Route {
  access: AccessRule;
  query?: FieldsSchema;
  body?: Describable;
  reply: Describable | 'redirect';
  /** The statuses of its problems, beyond those that follow from having a body or a rule. */
  errors?: number[];
}

function problemResponse(status: number): MethodDecorator {
  const codes = Object.entries(PROBLEMS).flatMap(([code, problem]) => (problem.status === status ? [code] : []));
  return ApiResponse({
    status,
    description: codes.join(', '),
    content: { [PROBLEM_MEDIA_TYPE]: { schema: { $ref: '#/components/schemas/Problem' } } },
  });
}

/** Any one of these is enough, and the empty one stands for a guest. */
function securityOf(access: AccessRule): Record<string, string[]>[] {
  if (access === 'anyone') return [];
  if (access === 'device') return [{ deviceToken: [] }];
  const needs = ACCESS_RULES[access];
  return [
    { session: [] },
    ...('session' in needs ? [] : [{ apiKey: [] }]),
    ...('account' in needs ? [] : [{}]),
  ] as Record<string, string[]>[];
}

/** Declares who may call a route, and describes it in the OpenAPI document from the contracts' schemas. */
export function Describe(summary: string, { access, query, body, reply, errors = [] }: Route): MethodDecorator {
  const statuses = [
    ...errors,
    ...(body ? [400, 403, 413, 415] : []),
    ...(access === 'anyone' ? [] : [401, 403]),
    429,
    503,
  ];
  const parameters = Object.entries(query?.fields ?? {}) as [string, Describable][];
  return applyDecorators(
    SetMetadata(ACCESS_RULE, access),
    HttpCode(200),
    ApiOperation({ summary }),
    ApiExtension('x-access', access),
    ...securityOf(access).map((requirement) => ApiSecurity(requirement)),
    ...parameters.map(([name, field]) => ApiQuery({ name, required: false, schema: toJsonSchema(field) })),
    ...(body ? [ApiBody({ schema: toJsonSchema(body) })] : []),
    ApiResponse(
      reply === 'redirect'
        ? { status: 302, description: 'Found' }
        : { status: 200, description: 'OK', schema: toJsonSchema(reply) },
    ),
    ...[...new Set(statuses)].map(problemResponse),
  );
}
