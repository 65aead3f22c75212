// Turns the server's TypeScript into JavaScript, in seconds. `npm run typecheck` checks the types, which takes minutes.
import { transformFileSync } from '@swc/core';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, watch, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SWC } from './swc.js';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const PACKAGES = JSON.parse(readFileSync(join(ROOT, 'tsconfig.json'), 'utf8')).references.map(({ path }) =>
  join(ROOT, path),
);

const isSource = (name) => /\.(?:ts|json)$/u.test(name) && !/\.(?:test|d)\.ts$|(?:^|[\\/])testing[\\/]/u.test(name);

/** The files that one source makes, as pairs of path and text. */
function outputsOf(folder, name) {
  const [source, target] = [join(folder, 'src', name), join(folder, 'dist', name.replace(/\.ts$/u, '.js'))];
  if (name.endsWith('.json')) return [[target, readFileSync(source, 'utf8')]];
  const { code, map } = transformFileSync(source, {
    jsc: { ...SWC.jsc, rewriteRelativeImportExtensions: true },
    swcrc: false,
    sourceMaps: true,
    inlineSourcesContent: false,
    sourceFileName: relative(dirname(target), source),
  });
  return [
    [target, `${code}//# sourceMappingURL=${basename(target)}.map\n`],
    [`${target}.map`, map],
  ];
}

/** Writes only what changed, so that a watching server restarts only then. */
function compile(folder) {
  const sources = readdirSync(join(folder, 'src'), { recursive: true }).filter(isSource);
  const outputs = new Map(sources.flatMap((name) => outputsOf(folder, name)));
  for (const [path, text] of outputs) {
    mkdirSync(dirname(path), { recursive: true });
    if (!existsSync(path) || readFileSync(path, 'utf8') !== text) writeFileSync(path, text);
  }
  for (const name of readdirSync(join(folder, 'dist'), { recursive: true })) {
    const path = join(folder, 'dist', name);
    if (/\.(?:js|map|json)$/u.test(name) && !outputs.has(path)) rmSync(path);
  }
}

function keepCompiling(folder) {
  let timer;
  const attempt = () => {
    try {
      compile(folder);
    } catch (error) {
      console.error(error.message);
    }
  };
  watch(join(folder, 'src'), { recursive: true }, () => {
    clearTimeout(timer);
    timer = setTimeout(attempt, 100);
  });
}

PACKAGES.forEach(process.argv.includes('--watch') ? keepCompiling : compile);
