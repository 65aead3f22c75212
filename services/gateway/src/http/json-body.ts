import type { FieldsSchema, OutputOf } from '@scamsieve/contracts/fields-schema';
import { parseJson } from '@scamsieve/contracts/json';
import { parse } from '@scamsieve/contracts/parse';
import { ProblemError } from '@scamsieve/contracts/problems';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { isUtf8 } from 'node:buffer';

declare module 'fastify' {
  interface FastifyRequest {
    /** The body as it arrived, for checking a signature. */
    bodyBytes?: Buffer;
  }
}

const utf8 = new TextDecoder();

/** Accepts JSON bodies only, with or without a byte order mark. */
export function acceptJsonOnly(server: FastifyInstance): void {
  server.removeAllContentTypeParsers();
  server.decorateRequest('bodyBytes');
  server.addContentTypeParser('application/json', { parseAs: 'buffer' }, (request, body: Buffer, done) => {
    request.bodyBytes = body;
    let value: unknown;
    try {
      if (!isUtf8(body)) throw new ProblemError('malformed_json', 'The JSON is not encoded as UTF-8.');
      // Many clients name the type on every request, even one without a body.
      value = body.length > 0 ? parseJson(utf8.decode(body)) : undefined;
    } catch (error) {
      return done(error as ProblemError);
    }
    done(null, value);
  });
}

/** The validated body. A request without one has no fields. */
export function bodyOf<S extends FieldsSchema>({ body }: FastifyRequest, schema: S): OutputOf<S> {
  return parse(schema, body === undefined ? {} : body);
}
