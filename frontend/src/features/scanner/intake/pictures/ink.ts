/** One byte a pixel, from 0 for black to 255 for white. */
export interface Grey {
  width: number;
  height: number;
  pixels: Uint8Array;
}

/** Wider than a letter's stroke, and narrower than the padding of a chat bubble. */
const BLOCK = 16;
/** Shades this close are one colour, given JPEG's noise. */
const SAME_SHADE = 14;
const FAINTEST_INK = 70;
const UNKNOWN = -1;

export function toGrey({ width, height, data }: Pick<ImageData, 'width' | 'height' | 'data'>): Grey {
  const pixels = new Uint8Array(width * height);
  for (let at = 0; at < pixels.length; at++) {
    pixels[at] = (77 * (data[4 * at] ?? 0) + 150 * (data[4 * at + 1] ?? 0) + 29 * (data[4 * at + 2] ?? 0)) >> 8;
  }
  return { width, height, pixels };
}

/** The darkest and the lightest shade in each block. */
function blockRanges({ width, height, pixels }: Grey): { columns: number; least: Uint8Array; most: Uint8Array } {
  const columns = Math.ceil(width / BLOCK);
  const least = new Uint8Array(columns * Math.ceil(height / BLOCK)).fill(255);
  const most = new Uint8Array(least.length);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      const block = Math.floor(y / BLOCK) * columns + Math.floor(x / BLOCK);
      least[block] = Math.min(least[block] ?? 0, pixels[at] ?? 0);
      most[block] = Math.max(most[block] ?? 0, pixels[at] ?? 0);
    }
  }
  return { columns, least, most };
}

/** The background's shade where it shows: in each flat block, and as far as the same shade reaches from there. */
function findBackground(grey: Grey): Int16Array {
  const { width, pixels } = grey;
  const { columns, least, most } = blockRanges(grey);
  const background = new Int16Array(pixels.length).fill(UNKNOWN);
  const queue = new Int32Array(pixels.length);
  let queued = 0;
  function reach(at: number, shade: number): void {
    if (background[at] !== UNKNOWN || Math.abs((pixels[at] ?? 0) - shade) > SAME_SHADE) return;
    background[at] = shade;
    queue[queued++] = at;
  }
  for (const [block, darkest] of least.entries()) {
    const lightest = most[block] ?? 0;
    const corner = BLOCK * (Math.floor(block / columns) * width + (block % columns));
    if (lightest - darkest <= SAME_SHADE) reach(corner, (darkest + lightest) >> 1);
  }
  for (let next = 0; next < queued; next++) {
    const at = queue[next] ?? 0;
    const shade = background[at] ?? 0;
    if (at % width > 0) reach(at - 1, shade);
    if (at % width < width - 1) reach(at + 1, shade);
    if (at >= width) reach(at - width, shade);
    if (at + width < pixels.length) reach(at + width, shade);
  }
  return background;
}

/** How far each pixel lies outside the shades of the nearest background on its four sides. An edge lies between them. */
function findContrast(grey: Grey): Grey {
  const { width, height, pixels } = grey;
  const background = findBackground(grey);
  const least = new Uint8Array(pixels.length).fill(255);
  const most = new Uint8Array(pixels.length);
  function sweep(start: number, step: number, count: number): void {
    for (let at = start, left = count, shade = UNKNOWN; left > 0; left--, at += step) {
      if (background[at] !== UNKNOWN) shade = background[at] ?? 0;
      else if (shade !== UNKNOWN) {
        least[at] = Math.min(least[at] ?? 0, shade);
        most[at] = Math.max(most[at] ?? 0, shade);
      }
    }
  }
  for (let y = 0; y < height; y++) {
    sweep(y * width, 1, width);
    sweep((y + 1) * width - 1, -1, width);
  }
  for (let x = 0; x < width; x++) {
    sweep(x, width, height);
    sweep((height - 1) * width + x, -width, height);
  }
  const contrast = pixels.map((shade, at) => {
    const [darkest = 0, lightest = 0] = [least[at], most[at]];
    return darkest > lightest ? 0 : Math.max(0, darkest - shade, shade - lightest);
  });
  return { width, height, pixels: contrast };
}

/**
 * Redraws all text as black on white, whether it was dark on light, light on dark or in a coloured bubble.
 * Tesseract takes one threshold for the whole picture, and so loses one side of a chat.
 */
export function toInk(grey: Grey): Grey {
  const contrast = findContrast(grey);
  const { width, height } = grey;
  const { columns, most } = blockRanges(contrast);
  const around = [-1, 0, 1].flatMap((row) => [-1, 0, 1].map((column) => row * columns + column));
  const strongest = most.map((_, block) => Math.max(FAINTEST_INK, ...around.map((step) => most[block + step] ?? 0)));
  const pixels = contrast.pixels.map((ink, at) => {
    const block = Math.floor(at / width / BLOCK) * columns + Math.floor((at % width) / BLOCK);
    return 255 - (255 * ink) / (strongest[block] ?? 255);
  });
  return { width, height, pixels };
}
