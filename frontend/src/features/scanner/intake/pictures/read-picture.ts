import { findCodes } from '../codes/find-codes.ts';
import { ReadError, type Ocr, type Progress, type Read } from '../reading/protocol.ts';
import { decode, draw } from './decode.ts';
import { withoutFurniture } from './furniture.ts';
import { toGrey, toInk, type Grey } from './ink.ts';
import { joinLines } from './join-lines.ts';
import { confidenceOf, sureLetters, type Line } from './lines.ts';
import { startRecogniser } from './recognise.ts';

/** At these sizes ordinary text is about as tall as Tesseract reads best. */
const PHONE_WIDTH = 1100;
const OTHER_PIXELS = 4_000_000;
const MOST_ENLARGED = 2.5;
const CONFIDENT = 80;
const CLEARLY_MORE = 1.2;
/** Fewer sure letters than this are the grain of a photo, not a message. */
const FEWEST_LETTERS = 5;

function scaleFor({ width, height }: ImageBitmap): number {
  const isPhoneScreen = height > 1.6 * width;
  return Math.min(MOST_ENLARGED, isPhoneScreen ? PHONE_WIDTH / width : Math.sqrt(OTHER_PIXELS / (width * height)));
}

async function readText(grey: Grey, ocr: Ocr, onProgress: (done: number) => void): Promise<string> {
  const starting = startRecogniser(ocr, onProgress);
  const ink = toInk(grey);
  const recognise = await starting;
  const read = async (image: Grey): Promise<Line[]> =>
    withoutFurniture(await recognise(image), grey.width, grey.height);
  let lines = await read(ink);
  // Very large letters and textured paper have no flat background to find.
  if (confidenceOf(lines.flat()) < CONFIDENT) {
    const plain = await read(grey);
    if (sureLetters(plain.flat()) > CLEARLY_MORE * sureLetters(lines.flat())) lines = plain;
  }
  return sureLetters(lines.flat()) < FEWEST_LETTERS ? '' : joinLines(lines);
}

/** The text and the QR codes in a screenshot or a photo. */
export async function readPicture(
  bytes: Uint8Array<ArrayBuffer>,
  kind: 'picture' | 'heic',
  ocr: Ocr,
  onProgress: (progress: Progress) => void,
): Promise<Read> {
  const picture = await decode(bytes, kind);
  const { codes, outlines } = await findCodes(draw(picture, 1));
  const grey = toGrey(draw(picture, scaleFor(picture), outlines));
  picture.close();

  onProgress({ stage: 'fetching', codes });
  const text = await readText(grey, ocr, (fraction) => onProgress({ stage: 'reading', fraction, codes }));
  if (text === '' && codes.length === 0) throw new ReadError('no_text');
  const content = [text, ...codes.map((code) => code.text)].filter(Boolean).join('\n');
  const contentType = text === '' && codes.length === 1 ? codes[0]?.contentType : undefined;
  return { content, contentType, codes, hasText: text !== '' };
}
