import { ProblemError } from '@scamsieve/contracts/problems';
import { isUtf8 } from 'node:buffer';

/** By the byte order mark, or by the zero byte that UTF-16 gives a first ASCII letter. */
function utf16Decoder([first, second]: Buffer): InstanceType<typeof TextDecoder> | undefined {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return new TextDecoder('utf-16le');
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return new TextDecoder('utf-16be');
  return undefined;
}

/** Turns UTF-16 into UTF-8, and passes anything else on, so that lines can be split before they are decoded. */
export async function* withoutUtf16(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let decoder: ReturnType<typeof utf16Decoder>;
  let isFirst = true;
  for await (const chunk of chunks) {
    if (isFirst) decoder = utf16Decoder(chunk);
    isFirst = false;
    yield decoder ? Buffer.from(decoder.decode(chunk, { stream: true })) : chunk;
  }
}

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** UTF-8, even with a few damaged bytes, or Windows-1252. Other code pages would be misread, and look harmless. */
export function decode(bytes: Buffer): string {
  const text = new TextDecoder().decode(bytes);
  if (isUtf8(bytes) || count(text, /[^\0-\x7f\ufffd]/gu) > count(text, /\ufffd/gu)) return text;
  // Western words have an accented letter here and there; other scripts have long runs of such bytes.
  if (!/[\x80-\xff]{4}/u.test(bytes.toString('latin1'))) return new TextDecoder('windows-1252').decode(bytes);
  throw new ProblemError('invalid_request', 'The input is not UTF-8, UTF-16 or Windows-1252 text. Save it as UTF-8.');
}
