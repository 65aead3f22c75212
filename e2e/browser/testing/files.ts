import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Page } from 'playwright-core';
import { prepareZXingModule, writeBarcode } from 'zxing-wasm/writer';

const wasmBinary = readFileSync(createRequire(import.meta.url).resolve('zxing-wasm/writer/zxing_writer.wasm'));
prepareZXingModule({ overrides: { wasmBinary } });

export async function qrCode(text: string) {
  const { image } = await writeBarcode(text, { format: 'QRCode', scale: 6 });
  return Buffer.from(await image.arrayBuffer());
}

export async function pick(page: Page, button: string, buffer: Buffer, name = 'file') {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: button }).click(),
  ]);
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer });
}

/** A number stands for that many zeros, which are then not sent to the browser. */
export function drop(page: Page, content: Buffer | number) {
  return page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], 'file'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    typeof content === 'number' ? content : [...content],
  );
}

/** Through the real clipboard, into the scanner's field. `parts` are by media type. */
export async function paste(page: Page, parts: Record<string, Buffer | string>) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.getByRole('textbox').click();
  await page.evaluate(
    (entries) => {
      const toBlob = (type, base64) =>
        new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], { type });
      const item = new ClipboardItem(Object.fromEntries(entries.map(([type, data]) => [type, toBlob(type, data)])));
      return navigator.clipboard.write([item]);
    },
    Object.entries(parts).map(([type, data]) => [type, Buffer.from(data).toString('base64')]),
  );
  await page.keyboard.press('ControlOrMeta+V');
}

/** A 12-megapixel JPEG of the screen, a little askew, on a table in uneven light. */
export async function photograph(page: Page, png: Buffer) {
  const jpeg = await page.evaluate(async (base64) => {
    const screen = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
    const canvas = Object.assign(document.createElement('canvas'), { width: 3024, height: 4032 });
    const paint = canvas.getContext('2d');
    paint.fillStyle = '#7a5c40';
    paint.fillRect(0, 0, 3024, 4032);
    paint.rotate(0.04);
    paint.filter = 'blur(1.5px)';
    paint.drawImage(screen, 750, 200, screen.width * 1.4, screen.height * 1.4);
    paint.resetTransform();
    paint.filter = 'none';
    const shadow = paint.createLinearGradient(0, 0, 3024, 1500);
    shadow.addColorStop(0, '#0000');
    shadow.addColorStop(1, '#0007');
    paint.fillStyle = shadow;
    paint.fillRect(0, 0, 3024, 4032);
    return canvas.toDataURL('image/jpeg', 0.7);
  }, png.toString('base64'));
  return Buffer.from(jpeg.split(',')[1], 'base64');
}
