import { ProblemError } from '@scamsieve/contracts/problems';
import iconv from 'iconv-lite';
import { isUtf8 } from 'node:buffer';

/** By the byte order mark, or by the zero bytes that UTF-16 puts between ASCII letters. */
function utf16Decoder(start: Buffer): InstanceType<typeof TextDecoder> | undefined {
  const hex = start.toString('hex', 0, 6);
  if (/^(?:fffe|(?:(?!00)..00){3})/u.test(hex)) return new TextDecoder('utf-16le');
  if (/^(?:feff|(?:00(?!00)..){3})/u.test(hex)) return new TextDecoder('utf-16be');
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
  if (!/[\x80-\xff]{4}/u.test(bytes.toString('latin1'))) return iconv.decode(bytes, 'windows-1252');
  throw new ProblemError('invalid_request', 'The input is not UTF-8, UTF-16 or Windows-1252 text. Save it as UTF-8.');
}
