import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync, gzipSync } from 'node:zlib';

const CACHE = fileURLToPath(new URL('../../node_modules/.cache/scamsieve/compressed', import.meta.url));

/** Brotli would take minutes over the models and WebAssembly. */
const FORMATS = [
  { ending: 'br', files: /\.(js|css)$/, compress: brotliCompressSync },
  { ending: 'gz', files: /\.(js|css|wasm|bin)$/, compress: (bytes) => gzipSync(bytes, { level: 9 }) },
];

/** Compresses once here, so that the gateway spends nothing on it. What the last build compressed is reused. */
export const precompress = {
  name: 'precompress',
  writeBundle({ dir }, bundle) {
    mkdirSync(CACHE, { recursive: true });
    const stale = new Set(readdirSync(CACHE));
    for (const { ending, files, compress } of FORMATS) {
      for (const name of Object.keys(bundle).filter((file) => files.test(file))) {
        const bytes = readFileSync(join(dir, name));
        const kept = `${createHash('sha256').update(bytes).digest('hex')}.${ending}`;
        if (!existsSync(join(CACHE, kept))) writeFileSync(join(CACHE, kept), compress(bytes));
        copyFileSync(join(CACHE, kept), join(dir, `${name}.${ending}`));
        stale.delete(kept);
      }
    }
    for (const name of stale) rmSync(join(CACHE, name));
  },
};
