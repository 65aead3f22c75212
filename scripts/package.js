// Gathers the built product in dist/, which is what `npm pack`, an install from git and the image hold.
// The folders keep their places, and imports between them become relative, so it needs no workspaces.
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const OUTPUT = join(ROOT, 'dist');
const NOT_NEEDED = /(?:^|[\\/])(?:src|node_modules|package\.json|tsconfig\.json|\.tsbuildinfo)$|\.(?:d\.ts|map)$/u;

// npm also runs this after installing the checkout's own packages, which needs no build.
const { npm_command: command, npm_config_global: isGlobal, INIT_CWD = ROOT } = process.env;
if (!['pack', 'publish', 'link', 'run', 'run-script', undefined].includes(command) && !isGlobal) {
  if (!relative(ROOT, INIT_CWD).startsWith('..')) process.exit();
}

execFileSync(process.execPath, [join(ROOT, 'scripts/prepare.js'), 'server', 'frontend', 'extension'], {
  stdio: 'inherit',
});

const within = (parent) => readdirSync(join(ROOT, parent)).map((name) => [name, join(parent, name)]);
const workspaces = new Map([...within('libs'), ...within('services'), ['cli', 'cli']]);

function relink(file) {
  const toRelative = (_, quote, name, path) => {
    const target = join(OUTPUT, workspaces.get(name), 'dist', `${path}.js`);
    if (!existsSync(target)) throw new Error(`${file} imports ${target}, which was not built.`);
    return `${quote}./${relative(dirname(file), target).replaceAll('\\', '/')}${quote}`;
  };
  writeFileSync(file, readFileSync(file, 'utf8').replace(/(['"])@scamsieve\/(\w+)\/([\w/.-]+)\1/gu, toRelative));
}

rmSync(OUTPUT, { recursive: true, force: true });
for (const folder of workspaces.values()) {
  cpSync(join(ROOT, folder), join(OUTPUT, folder), { recursive: true, filter: (path) => !NOT_NEEDED.test(path) });
}
for (const name of readdirSync(OUTPUT, { recursive: true })) if (name.endsWith('.js')) relink(join(OUTPUT, name));
cpSync(join(ROOT, 'frontend/dist'), join(OUTPUT, 'frontend/dist'), { recursive: true });
for (const zip of readdirSync(join(ROOT, 'extension/dist')).filter((name) => name.endsWith('.zip'))) {
  cpSync(join(ROOT, 'extension/dist', zip), join(OUTPUT, 'extension/dist', zip));
}
chmodSync(join(OUTPUT, 'cli/bin/scamsieve.js'), 0o755);
