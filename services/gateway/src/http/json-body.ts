import { parseJson } from '@scamsieve/contracts/json';
import { ProblemError } from '@scamsieve/contracts/problems';
import type { FastifyInstance } from 'fastify';
import { isUtf8 } from 'node:buffer';

const utf8 = new TextDecoder();

/** Accepts JSON bodies only, with or without a byte order mark. */
export function acceptJsonOnly(server: FastifyInstance): void {
  server.removeAllContentTypeParsers();
  server.addContentTypeParser('application/json', { parseAs: 'buffer' }, (_request, body: Buffer, done) => {
    let value: unknown;
    try {
      if (!isUtf8(body)) throw new ProblemError('malformed_json', 'The JSON is not encoded as UTF-8.');
      value = parseJson(utf8.decode(body));
    } catch (error) {
      return done(error as ProblemError);
    }
    done(null, value);
  });
}
