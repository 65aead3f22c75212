import { ProblemError } from '@scamsieve/contracts/problems';
import { MAX_CONTENT_LENGTH } from '@scamsieve/contracts/scan/content';
import { createReadStream } from 'node:fs';
import { getSystemErrorMap } from 'node:util';

/** Past this a line is refused without being kept. Other fields are ignored, so they get room too. */
const MAX_LINE_LENGTH = 4 * 1024 * 1024;

async function* bytesOf(path: string | undefined): AsyncGenerator<Buffer> {
  try {
    yield* (path === undefined ? process.stdin : createReadStream(path)) as AsyncIterable<Buffer>;
  } catch (error) {
    const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? String(error);
    throw new ProblemError('invalid_request', `Cannot read ${path ?? 'standard input'}: ${reason}.`);
  }
}

/** By the byte order mark, or by the zero byte that UTF-16 gives a first ASCII letter. */
function encodingOf([first, second]: Buffer): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

/** The text of a file, or of standard input, piece by piece. Bytes that are not text become U+FFFD. */
export async function* readText(path: string | undefined): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const bytes of bytesOf(path)) {
    decoder ??= new TextDecoder(encodingOf(bytes));
    yield decoder.decode(bytes, { stream: true });
  }
  if (decoder) yield decoder.decode();
}

/** Stops reading once the text is certainly too long to scan. */
export async function readContent(pieces: AsyncIterable<string>): Promise<string> {
  let content = '';
  for await (const piece of pieces) {
    content += piece;
    if (content.length > 2 * MAX_CONTENT_LENGTH) break;
  }
  return content;
}

/** Lines end in LF, CRLF or CR. One that is too long is given as its error. */
export async function* readLines(pieces: AsyncIterable<string>): AsyncGenerator<string | ProblemError> {
  let line = '';
  const finish = (): string | ProblemError =>
    line.length > MAX_LINE_LENGTH
      ? new ProblemError('body_too_large', `A line may have at most ${MAX_LINE_LENGTH} characters.`)
      : line;
  for await (const piece of pieces) {
    for (const [index, part] of piece.split(/[\r\n]+/u).entries()) {
      if (index > 0) {
        if (line.trim()) yield finish();
        line = '';
      }
      if (line.length <= MAX_LINE_LENGTH) line += part;
    }
  }
  if (line.trim()) yield finish();
}
