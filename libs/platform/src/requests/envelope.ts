import { isProblemCode, ProblemError, type Problem } from '@scamsieve/contracts/problems';

/** What a handler knows about its request. */
export interface RequestContext {
  /** The id of the HTTP request, for the logs. */
  requestId: string;
  /** Milliseconds since the epoch. The caller has given up by then, so nothing may be written later. */
  deadline: number;
}

export interface HandlerContext extends RequestContext {
  /** The same for a request and its retries, and for nothing else. A client can choose `requestId`, but not this. */
  messageId: string;
}

export interface RequestEnvelope extends RequestContext {
  /** Repeated in the reply. Retries share it. */
  id: string;
  operation: string;
  /** Where the reply goes: an inbox's address, and the key by which the caller knows its own parcels there. */
  inbox: number;
  caller: string;
  payload: unknown;
}

export type Outcome = { data: unknown } | { problem: Problem };
export type ReplyEnvelope = { id: string } & Outcome;

export function isRequestEnvelope(value: unknown): value is RequestEnvelope {
  const { id, operation, caller, requestId, deadline, inbox } = (value ?? {}) as Partial<RequestEnvelope>;
  const texts = [id, operation, caller, requestId];
  return texts.every((text) => typeof text === 'string') && [deadline, inbox].every(Number.isInteger);
}

export function isReplyEnvelope(value: unknown): value is ReplyEnvelope {
  return typeof value === 'object' && value !== null && 'id' in value && ('data' in value || 'problem' in value);
}

export function toProblemError({ code, detail, errors, retryAfter }: Problem): ProblemError {
  // A newer service may know codes that this process does not.
  return new ProblemError(isProblemCode(code) ? code : 'internal_error', detail, { errors, retryAfter });
}

export function unavailable(): ProblemError {
  return new ProblemError('service_unavailable', 'The service is not available right now. Please try again shortly.', {
    retryAfter: 5,
  });
}
