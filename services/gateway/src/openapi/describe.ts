import { applyDecorators } from '@nestjs/common';
import { ApiBody, ApiOperation, ApiResponse } from '@nestjs/swagger';
import { PROBLEMS } from '@scamsieve/contracts/problems';
import type { Schema } from 'yup';
import { PROBLEM_MEDIA_TYPE } from '../http/problems.ts';
import { toJsonSchema } from './json-schema.ts';

interface Shapes {
  body?: Schema;
  reply: Schema;
  /** The statuses of the problems that the route can answer with. */
  errors: number[];
}

function problemResponse(status: number): MethodDecorator {
  const codes = Object.entries(PROBLEMS).flatMap(([code, problem]) => (problem.status === status ? [code] : []));
  return ApiResponse({
    status,
    description: codes.join(', '),
    content: { [PROBLEM_MEDIA_TYPE]: { schema: { $ref: '#/components/schemas/Problem' } } },
  });
}

/** Describes a route in the OpenAPI document, from the contracts' schemas. */
export function Describe(summary: string, { body, reply, errors }: Shapes): MethodDecorator {
  return applyDecorators(
    ApiOperation({ summary }),
    ...(body ? [ApiBody({ schema: toJsonSchema(body) })] : []),
    ApiResponse({ status: 200, description: 'OK', schema: toJsonSchema(reply) }),
    ...errors.map(problemResponse),
  );
}
