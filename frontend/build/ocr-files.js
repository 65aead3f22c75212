import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';

const { resolve } = createRequire(import.meta.url);

const MODULE = 'virtual:ocr-files';
const TESSERACT_CODES = {
  en: 'eng',
  es: 'spa',
  fr: 'fra',
  de: 'deu',
  it: 'ita',
  pt: 'por',
  zh: 'chi_sim',
  ja: 'jpn',
  ko: 'kor',
  ar: 'ara',
  ru: 'rus',
  hi: 'hin',
};
const PROGRAM = [
  'tesseract.js/dist/worker.min.js',
  ...['simd-lstm.js', 'simd-lstm.wasm', 'lstm.js', 'lstm.wasm'].map((end) => `tesseract.js-core/tesseract-core-${end}`),
];
const SYSTEM_DATA = process.env.TESSDATA_PREFIX ?? '/usr/share/tesseract-ocr/5/tessdata';

/** From the language's npm package, or else from the system's Tesseract data. */
function readLanguage(code) {
  try {
    return readFileSync(resolve(`@tesseract.js-data/${code}/4.0.0_best_int/${code}.traineddata.gz`));
  } catch {
    const path = join(SYSTEM_DATA, `${code}.traineddata`);
    return existsSync(path) ? gzipSync(readFileSync(path), { level: 1 }) : undefined;
  }
}

/** Serves Tesseract and its languages ourselves. It finds them by name, so their folder carries the hash. */
export function ocrFiles() {
  const files = new Map(PROGRAM.map((path) => [basename(path), readFileSync(resolve(path))]));
  const languages = {};
  for (const [language, code] of Object.entries(TESSERACT_CODES)) {
    const data = readLanguage(code);
    if (!data) continue;
    files.set(`${code}.traineddata.gz`, data);
    languages[language] = code;
  }
  const hash = createHash('sha256');
  for (const bytes of files.values()) hash.update(bytes);
  const folder = `assets/ocr-${hash.digest('hex').slice(0, 8)}`;

  return {
    name: 'ocr-files',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load: (id) =>
      id === `\0${MODULE}` ? `export default ${JSON.stringify({ folder: `/${folder}`, languages })};` : undefined,
    generateBundle() {
      for (const [name, source] of files) this.emitFile({ type: 'asset', fileName: `${folder}/${name}`, source });
    },
    configureServer(server) {
      server.middlewares.use(`/${folder}`, ({ url }, response, next) => {
        const bytes = files.get(url.slice(1));
        if (!bytes) return next();
        if (!url.endsWith('.gz'))
          response.setHeader('content-type', url.endsWith('.js') ? 'text/javascript' : 'application/wasm');
        response.end(bytes);
      });
    },
  };
}
