import { MAX_FEED_BYTES } from '@scamsieve/contracts/lists/feeds';
import { ProblemError } from '@scamsieve/contracts/problems';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Readable } from 'node:stream';
import { refusal } from '../http/problems.ts';

export const FILE_MEDIA_TYPE = 'application/octet-stream';
const UPLOAD_ROUTE = '/api/admin/feeds/:id/file';
const PIECE_BYTES = 192 * 1024;

const tooLarge = (): ProblemError =>
  new ProblemError('body_too_large', `A list may have at most ${MAX_FEED_BYTES} bytes.`);

/** Hands the upload route its body unread, so nothing is taken in before the caller is known to be an admin. */
export function acceptUploads(server: FastifyInstance): void {
  server.addContentTypeParser(FILE_MEDIA_TYPE, ({ routeOptions }, body, done) =>
    routeOptions.url === UPLOAD_ROUTE ? done(null, body) : done(refusal(415)),
  );
}

/** The last piece may be empty. An upload that breaks off throws before it. */
export async function* piecesOf({ body, headers }: FastifyRequest): AsyncGenerator<{ bytes: Buffer; isLast: boolean }> {
  if (!(body instanceof Readable))
    throw new ProblemError('unsupported_media_type', `Send the file itself, as ${FILE_MEDIA_TYPE}.`);
  if (Number(headers['content-length']) > MAX_FEED_BYTES) throw tooLarge();
  let [waiting, size] = [Buffer.alloc(0), 0];
  try {
    for await (const chunk of body.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      if ((size += chunk.length) > MAX_FEED_BYTES) throw tooLarge();
      waiting = Buffer.concat([waiting, chunk]);
      for (; waiting.length >= PIECE_BYTES; waiting = waiting.subarray(PIECE_BYTES)) {
        yield { bytes: waiting.subarray(0, PIECE_BYTES), isLast: false };
      }
    }
  } catch (error) {
    throw error instanceof ProblemError ? error : new ProblemError('invalid_request', 'The upload broke off.');
  }
  yield { bytes: waiting, isLast: true };
}
