import { ProblemError } from '@scamsieve/contracts/problems';
import type { FastifyRequest } from 'fastify';
import { randomUUID } from 'node:crypto';

export const IDEMPOTENCY_KEY_PATTERN = /^[!-~]{1,128}$/u;

/** The caller's key, or a new one that serves the gateway's own retries. */
export function idempotencyKeyOf({ headers }: FastifyRequest): string {
  const key = headers['idempotency-key'] ?? randomUUID();
  if (typeof key === 'string' && IDEMPOTENCY_KEY_PATTERN.test(key)) return key;
  throw new ProblemError('invalid_request', 'Idempotency-Key must be 1 to 128 ASCII characters, without spaces.');
}
