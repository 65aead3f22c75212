import { ProblemError } from '@scamsieve/contracts/problems';
import { MAX_CONTENT_LENGTH } from '@scamsieve/contracts/scan/content';
import { createReadStream } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { withoutUtf16 } from './encoding.ts';

/** Four bytes a character, and a byte order mark. */
export const MAX_CONTENT_BYTES = 4 * MAX_CONTENT_LENGTH + 3;
/** Past this a line is refused without being kept. Other fields are ignored, so they get room too. */
const MAX_LINE_BYTES = 4 * 1024 * 1024;

/** The bytes of a file, or of standard input. */
export async function* readBytes(path: string | undefined): AsyncGenerator<Buffer> {
  try {
    yield* withoutUtf16(path === undefined ? process.stdin : createReadStream(path));
  } catch (error) {
    const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? String(error);
    throw new ProblemError('invalid_request', `Cannot read ${path ?? 'standard input'}: ${reason}.`);
  }
}

/** Stops reading once there are more than `limit` bytes. */
export async function readUpTo(limit: number, chunks: AsyncIterable<Buffer>): Promise<Buffer> {
  const kept: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    kept.push(chunk);
    if ((size += chunk.length) > limit) break;
  }
  return Buffer.concat(kept);
}

function toLine(latin1: string): Buffer | ProblemError {
  return latin1.length > MAX_LINE_BYTES
    ? new ProblemError('body_too_large', `A line may have at most ${MAX_LINE_BYTES} bytes.`)
    : Buffer.from(latin1, 'latin1');
}

/** Lines end in LF, CRLF or CR, and empty ones are skipped. One that is too long is given as its error. */
export async function* readLines(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer | ProblemError> {
  let line = '';
  for await (const chunk of chunks) {
    for (const [index, part] of chunk
      .toString('latin1')
      .split(/[\r\n]+/u)
      .entries()) {
      if (index > 0 && line) {
        yield toLine(line);
        line = '';
      }
      if (line.length <= MAX_LINE_BYTES) line += part;
    }
  }
  if (line) yield toLine(line);
}
