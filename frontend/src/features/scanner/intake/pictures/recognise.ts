import { createWorker, OEM, PSM } from 'tesseract.js';
import type { Ocr } from '../reading/protocol.ts';
import type { Grey } from './ink.ts';
import type { Line } from './lines.ts';

/** A module of one SIMD instruction. */
const SIMD_PROBE = '0061736d010000000105016000017b030201000a0a0108004100fd0ffd620b';

export type Recognise = (image: Grey) => Promise<Line[]>;

/** The simplest format that Tesseract reads. */
function toPgm({ width, height, pixels }: Grey): Blob {
  return new Blob([`P5\n${width} ${height}\n255\n`, pixels as Uint8Array<ArrayBuffer>]);
}

function toLine({ text: whole, words }: Tesseract.Line): Line {
  let end = 0;
  return words.map(({ text, confidence, bbox }) => {
    const start = whole.indexOf(text, end);
    const isGlued = start === end && /\p{sc=Hangul}/u.test(whole.slice(start - 1, start + 1));
    end = Math.max(end, start + text.length);
    return { text, confidence, isGlued, ...bbox };
  });
}

/** Fetches Tesseract and its languages from our own server. It ends with the worker that started it. */
export async function startRecogniser(
  { folder, languages }: Ocr,
  onProgress: (done: number) => void,
): Promise<Recognise> {
  const base = new URL(folder, location.href).href;
  const hasSimd = WebAssembly.validate(Uint8Array.from(SIMD_PROBE.match(/../gu) ?? [], (hex) => parseInt(hex, 16)));
  const tesseract = await new Promise<Tesseract.Worker>((resolve, reject) => {
    createWorker(
      languages,
      OEM.LSTM_ONLY,
      {
        workerPath: `${base}/worker.min.js`,
        corePath: `${base}/tesseract-core-${hasSimd ? 'simd-' : ''}lstm.js`,
        langPath: base,
        workerBlobURL: false,
        // The browser's own cache keeps these.
        cacheMethod: 'none',
        logger: ({ status, progress }) => status === 'recognizing text' && onProgress(progress),
        // A language that cannot be fetched is reported only here.
        errorHandler: reject,
      },
      'debug_file /dev/null',
    ).then(resolve, reject);
  });
  await tesseract.setParameters({
    tessedit_pageseg_mode: PSM.SINGLE_BLOCK,
    preserve_interword_spaces: '1',
    user_defined_dpi: '300',
  });

  return async (image) => {
    const { data } = await tesseract.recognize(toPgm(image), { rotateAuto: true }, { blocks: true, text: false });
    const lines = (data.blocks ?? []).flatMap(({ paragraphs }) => paragraphs.flatMap((paragraph) => paragraph.lines));
    return lines.map(toLine);
  };
}
