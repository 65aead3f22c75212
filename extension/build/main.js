// Writes dist/<browser>/, to load unpacked, and dist/scamsieve-<browser>.zip. Only the manifests differ.
import { build } from 'esbuild';
import { zipSync } from 'fflate';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BROWSERS, manifestFor } from './manifest.js';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const DIST = join(ROOT, 'dist');
const PAGES = ['popup', 'warning', 'options', 'checkup'];
/** Browsers know these languages only by region. */
const LOCALES = { pt: ['pt_BR', 'pt_PT'], zh: ['zh_CN'] };

const filesIn = (folder) =>
  readdirSync(join(ROOT, folder)).map((name) => [name, readFileSync(join(ROOT, folder, name))]);
const json = (value) => Buffer.from(JSON.stringify(value, null, 2));

const htmlOf = (page) => `<!doctype html>
<html data-page="${page}">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>ScamSieve</title>
    <link rel="icon" href="icons/32.png" />
    <link rel="stylesheet" href="pages.css" />
    <script defer src="${page}.js"></script>
  </head>
  <body></body>
</html>
`;

function locales() {
  return filesIn('src/texts').flatMap(([name, bytes]) => {
    const language = parse(name).name;
    const messages = Object.entries({ ...JSON.parse(bytes), language }).map(([key, message]) => [key, { message }]);
    const file = json(Object.fromEntries(messages));
    return (LOCALES[language] ?? [language]).map((locale) => [`_locales/${locale}/messages.json`, file]);
  });
}

async function bundles() {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: {
      background: 'src/background/main.ts',
      content: 'src/content/main.ts',
      marks: 'src/content/marks.css',
      pages: 'src/pages/pages.css',
      ...Object.fromEntries(PAGES.map((page) => [page, `src/pages/${page}.ts`])),
    },
    bundle: true,
    minify: true,
    charset: 'utf8',
    conditions: ['source'],
    target: ['chrome120', 'firefox142'],
    outdir: DIST,
    write: false,
  });
  return outputFiles.map(({ path, contents }) => [parse(path).base, contents]);
}

const shared = [
  ...(await bundles()),
  ...locales(),
  ...PAGES.map((page) => [`${page}.html`, Buffer.from(htmlOf(page))]),
  ...filesIn('icons').map(([name, bytes]) => [`icons/${name}`, bytes]),
  ...filesIn('../libs/engine/models').map(([name, bytes]) => [`models/${name}`, bytes]),
  ['LICENSE', readFileSync(join(ROOT, '../LICENSE'))],
];
const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json')));

rmSync(DIST, { recursive: true, force: true });
for (const browser of BROWSERS) {
  const files = [['manifest.json', json(manifestFor(browser, version))], ...shared];
  for (const [name, bytes] of files) {
    mkdirSync(dirname(join(DIST, browser, name)), { recursive: true });
    writeFileSync(join(DIST, browser, name), bytes);
  }
  // The models hardly shrink, and trying would take most of the build's time.
  const entries = files.map(([name, bytes]) => [name, [bytes, { level: name.startsWith('models/') ? 0 : 1 }]]);
  writeFileSync(join(DIST, `scamsieve-${browser}.zip`), zipSync(Object.fromEntries(entries)));
}
