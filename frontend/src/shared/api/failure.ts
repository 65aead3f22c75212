import type { FetchBaseQueryError } from '@reduxjs/toolkit/query';
import { isProblemCode, type Problem, type ProblemCode } from '@scamsieve/contracts/problems';

/** Why a request failed. `unreachable` means that no answer came. */
export interface Failure {
  code: ProblemCode | 'unreachable';
  retryAfter?: number;
  errors?: Problem['errors'];
}

const GATEWAY_STATUSES = [502, 503, 504];

export function toFailure(error: FetchBaseQueryError): Failure {
  if (error.status === 'FETCH_ERROR' || error.status === 'TIMEOUT_ERROR') return { code: 'unreachable' };
  const { code, retryAfter, errors } = (error.data ?? {}) as Partial<Problem>;
  if (isProblemCode(code)) return { code, retryAfter, errors };
  // A proxy in front of the server answers with pages of its own, not with problem documents.
  const status = error.status === 'PARSING_ERROR' ? error.originalStatus : error.status;
  return { code: GATEWAY_STATUSES.some((known) => known === status) ? 'service_unavailable' : 'internal_error' };
}

/** Narrows what a rejected RTK Query call throws. */
export function asFailure(thrown: unknown): Failure {
  // Leaving an account aborts the requests that were made for it.
  if ((thrown as Partial<Error> | undefined)?.name === 'AbortError') return { code: 'session_ended' };
  const { code, retryAfter, errors } = (thrown ?? {}) as Partial<Failure>;
  return code === 'unreachable' || isProblemCode(code) ? { code, retryAfter, errors } : { code: 'internal_error' };
}
