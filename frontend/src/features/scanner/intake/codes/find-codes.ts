import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';
import wasmAddress from 'zxing-wasm/reader/zxing_reader.wasm?url';
import { describeCode, type Code } from './describe-code.ts';

const MAX_CODES = 8;

// By default the library fetches this from a CDN.
prepareZXingModule({ overrides: { locateFile: () => wasmAddress } });

export interface FoundCodes {
  codes: Code[];
  /** The corners of each, as shares of the picture's width and height. */
  outlines: { x: number; y: number }[][];
}

export async function findCodes(image: ImageData): Promise<FoundCodes> {
  const formats = ['QRCode', 'MicroQRCode', 'DataMatrix', 'Aztec'] as const;
  const found = await readBarcodes(image, { formats: [...formats], maxNumberOfSymbols: MAX_CODES, textMode: 'Plain' });
  return {
    codes: [...new Set(found.map(({ text }) => text))].filter((text) => text.trim()).map(describeCode),
    outlines: found.map(({ position: { topLeft, topRight, bottomRight, bottomLeft } }) =>
      [topLeft, topRight, bottomRight, bottomLeft].map(({ x, y }) => ({ x: x / image.width, y: y / image.height })),
    ),
  };
}
