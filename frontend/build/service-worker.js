import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const ENTRY = fileURLToPath(new URL('../service-worker/main.ts', import.meta.url));
/** Of no use without the server. */
const ONLINE_ONLY = /\/admin-page\.tsx$/;
const CORE_ASSETS = /\.css$|\/engine\.worker-|-latin-wght-/;
/** The engine keeps its models itself. */
const MODELS = /\.bin$/;

const languageOf = ({ facadeModuleId }) => /\/i18n\/.*\/(\w\w)\.json$/.exec(facadeModuleId ?? '')?.[1];

function listFiles(bundle) {
  const files = Object.values(bundle).filter(({ fileName }) => fileName.startsWith('assets/'));
  const core = new Set(files.filter(({ isEntry, fileName }) => isEntry || CORE_ASSETS.test(fileName)));
  const texts = {};
  for (const { imports = [], dynamicImports = [] } of core) {
    for (const chunk of [...imports, ...dynamicImports].map((name) => bundle[name])) {
      // English stands in for a text that is missing.
      if ((languageOf(chunk) ?? 'en') === 'en' && !ONLINE_ONLY.test(chunk.facadeModuleId ?? '')) core.add(chunk);
    }
  }
  const rest = [];
  for (const file of files.filter((one) => !core.has(one) && !MODELS.test(one.fileName))) {
    const language = languageOf(file);
    (language ? (texts[language] ??= []) : rest).push(`/${file.fileName}`);
  }
  return { core: [...core].map(({ fileName }) => `/${fileName}`), texts, rest };
}

/** Builds sw.js with this release's files in it, so that it changes, and is replaced, with every release. */
export const serviceWorker = {
  name: 'service-worker',
  enforce: 'post',
  async generateBundle(_options, bundle) {
    const { source } = bundle['index.html'];
    const shell = `assets/shell-${createHash('sha256').update(source).digest('hex').slice(0, 8)}.html`;
    const [{ output }] = await build({
      configFile: false,
      logLevel: 'error',
      resolve: { conditions: ['source'] },
      build: { write: false, lib: { entry: ENTRY, formats: ['iife'], name: 'worker' } },
    });
    const release = JSON.stringify({ shell: `/${shell}`, ...listFiles(bundle) });
    this.emitFile({ type: 'asset', fileName: shell, source });
    this.emitFile({ type: 'asset', fileName: 'sw.js', source: `const BUILD = ${release};\n${output[0].code}` });
  },
};
