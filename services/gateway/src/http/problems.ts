import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import { ProblemError, type ProblemCode } from '@scamsieve/contracts/problems';
import type { Log } from '@scamsieve/platform/log';
import type { FastifyReply } from 'fastify';
import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';

export const PROBLEM_MEDIA_TYPE = 'application/problem+json';

/** Room for the longest content with every character escaped as a surrogate pair. */
export const MAX_BODY_BYTES = 640 * 1024;

/** What Fastify, Nest and Node refuse by themselves, by status. Their own messages would echo the request. */
const REFUSALS: Record<number, [ProblemCode, string]> = {
  400: ['invalid_request', 'The address, headers or length of the request are not valid HTTP.'],
  404: ['not_found', 'There is nothing at this address for this method.'],
  408: ['request_timeout', 'The request took too long to arrive.'],
  413: ['body_too_large', `The request body may have at most ${MAX_BODY_BYTES} bytes.`],
  415: ['unsupported_media_type', 'Send JSON, with the header Content-Type: application/json.'],
  431: ['headers_too_large', 'The request headers are too large.'],
};

export function refusal(status: number): ProblemError {
  return new ProblemError(...(REFUSALS[status] ?? ['invalid_request', STATUS_CODES[status] ?? 'Refused.']));
}

export function sendProblem(reply: FastifyReply, error: ProblemError): void {
  const problem = { ...error.toProblem(), requestId: reply.request.id };
  if (problem.retryAfter !== undefined) reply.header('Retry-After', problem.retryAfter);
  if (problem.status === 401) reply.header('WWW-Authenticate', 'Bearer');
  void reply.status(problem.status).header('cache-control', 'no-store').type(PROBLEM_MEDIA_TYPE).send(problem);
}

/** Answers bytes that never became a request. */
export function refuseConnection({ code }: { code: string }, socket: Socket): void {
  const problem = refusal({ HPE_HEADER_OVERFLOW: 431, ERR_HTTP_REQUEST_TIMEOUT: 408 }[code] ?? 400).toProblem();
  const body = JSON.stringify(problem);
  const head = `Content-Type: ${PROBLEM_MEDIA_TYPE}\r\nContent-Length: ${body.length}\r\nConnection: close`;
  if (socket.writable)
    socket.write(`HTTP/1.1 ${problem.status} ${STATUS_CODES[problem.status]}\r\n${head}\r\n\r\n${body}`);
  socket.destroy();
}

@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(private readonly log: Log) {}

  catch(err: unknown, host: ArgumentsHost): void {
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    if (err instanceof ProblemError) return sendProblem(reply, err);
    const status =
      err instanceof HttpException ? err.getStatus() : ((err as { statusCode?: number }).statusCode ?? 500);
    if (status < 500) return sendProblem(reply, refusal(status));
    this.log.error({ err, requestId: reply.request.id }, 'Request failed');
    sendProblem(reply, new ProblemError('internal_error', 'The request could not be handled.'));
  }
}
