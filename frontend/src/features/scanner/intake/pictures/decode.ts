import { imageDimensionsFromData } from 'image-dimensions';
import { MAX_MEGAPIXELS, MAX_SIDE, ReadError } from '../reading/protocol.ts';

/** The largest canvas that every phone can make. */
const MAX_CANVAS_PIXELS = 16_000_000;

function declaredSize(bytes: Uint8Array): { width: number; height: number } | undefined {
  const isBmp = bytes[0] === 0x42 && bytes.length > 26;
  if (!isBmp) return imageDimensionsFromData(bytes);
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  return { width: Math.abs(header.getInt32(18, true)), height: Math.abs(header.getInt32(22, true)) };
}

/** The size is read from the header first, because a small file can unpack to gigabytes. Some browsers open HEIC. */
export async function decode(bytes: Uint8Array<ArrayBuffer>, kind: 'picture' | 'heic'): Promise<ImageBitmap> {
  const unreadable = new ReadError(kind === 'heic' ? 'heic' : 'damaged');
  const size = declaredSize(bytes);
  if (!size) throw unreadable;
  if (size.width * size.height > MAX_MEGAPIXELS * 1e6 || Math.max(size.width, size.height) > MAX_SIDE) {
    throw new ReadError('too_many_pixels');
  }
  return createImageBitmap(new Blob([bytes])).catch(() => Promise.reject(unreadable));
}

/** The picture on white, with each of `blanked` painted over. */
export function draw(picture: ImageBitmap, wanted: number, blanked: { x: number; y: number }[][] = []): ImageData {
  const { width: wide, height: high } = picture;
  const scale = Math.min(wanted, Math.sqrt(MAX_CANVAS_PIXELS / (wide * high)), MAX_SIDE / Math.max(wide, high));
  const [width, height] = [Math.ceil(wide * scale), Math.ceil(high * scale)];
  const canvas = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!canvas) throw new ReadError('unavailable');
  canvas.fillStyle = canvas.strokeStyle = 'white';
  canvas.fillRect(0, 0, width, height);
  canvas.imageSmoothingQuality = 'high';
  canvas.drawImage(picture, 0, 0, width, height);
  canvas.lineWidth = 10;
  for (const corners of blanked) {
    canvas.beginPath();
    for (const { x, y } of corners) canvas.lineTo(x * width, y * height);
    canvas.closePath();
    canvas.fill();
    canvas.stroke();
  }
  return canvas.getImageData(0, 0, width, height);
}
