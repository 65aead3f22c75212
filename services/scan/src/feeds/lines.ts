import { MAX_FEED_BYTES } from '@scamsieve/contracts/lists/feeds';
import { ImportFault } from './fault.ts';

export const LONGEST_LINE = 8000;
/** So much is handled before other work gets a turn. */
const SLICE_BYTES = 16 * 1024;

function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

async function* textsOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let size = 0;
  let start: Uint8Array = Buffer.alloc(0);
  for await (const chunk of chunks) {
    if ((size += chunk.length) > MAX_FEED_BYTES) throw new ImportFault('too_large');
    const bytes = decoder ? chunk : (start = Buffer.concat([start, chunk]));
    if (size < 2) continue;
    decoder ??= new TextDecoder(encodingOf(bytes));
    for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
      yield decoder.decode(bytes.subarray(at, at + SLICE_BYTES), { stream: true });
    }
  }
}

/** A file's lines, a few at a time. A very long one comes in parts, cut between its entries where it has any. */
export async function* linesOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string[]> {
  let rest = '';
  for await (const text of textsOf(chunks)) {
    // A closing CR waits, because its LF may be in the next chunk.
    const lines = (rest + text).split(/\r\n|\n|\r(?!$)/u);
    rest = lines.pop() ?? '';
    if (rest.length > LONGEST_LINE) {
      const cut = Math.max(...[...',;| \t'].map((separator) => rest.lastIndexOf(separator))) + 1 || rest.length;
      lines.push(rest.slice(0, cut));
      rest = rest.slice(cut);
    }
    yield lines;
  }
  yield [rest];
}
