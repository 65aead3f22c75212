// Installs and builds whatever is missing or out of date, so that every npm script works from a fresh clone.
// It imports only Node's own modules, and prints only to standard error, which keeps `npm run -s scan` clean.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

const STEPS = {
  install: {
    doing: 'Installing packages',
    inputs: ['package-lock.json'],
    output: 'node_modules',
    command: `npm ${existsSync(join(ROOT, 'node_modules')) ? 'install --no-save' : 'ci'} --include=dev --ignore-scripts`,
  },
  server: {
    doing: 'Building the services',
    inputs: ['package-lock.json', 'scripts', 'libs', 'services', 'cli'],
    output: 'cli/dist',
    command: 'node scripts/compile.js',
  },
  frontend: {
    doing: 'Building the web app',
    inputs: ['package-lock.json', 'libs', 'frontend'],
    output: 'frontend/dist',
    command: 'npm run build --workspace frontend',
  },
  extension: {
    doing: 'Building the browser extension',
    inputs: ['package-lock.json', 'libs/contracts', 'libs/engine', 'extension'],
    output: 'extension/dist',
    command: 'node extension/build/main.js',
  },
};

function describeFiles(path) {
  const stat = statSync(join(ROOT, path));
  if (!stat.isDirectory()) return [`${path} ${stat.size} ${stat.mtimeMs}`];
  const names = readdirSync(join(ROOT, path)).filter((name) => name !== 'dist' && name !== 'node_modules');
  return names.flatMap((name) => describeFiles(join(path, name)));
}

function ensure(name) {
  const { doing, inputs, output, command } = STEPS[name];
  const stamp = join(ROOT, 'node_modules/.cache/scamsieve', name);
  const fingerprint = createHash('sha256').update(inputs.flatMap(describeFiles).join('\n')).digest('hex');
  if (existsSync(join(ROOT, output)) && existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) return;

  console.error(`${doing}…`);
  // `npm run -s` passes its silence on, which would hide why a step failed.
  const env = { ...process.env, npm_config_loglevel: 'error' };
  // Nor are the options of an outer `npm install` or `npm pack` meant for this checkout.
  for (const option of ['global', 'dry_run', 'omit']) Reflect.deleteProperty(env, `npm_config_${option}`);
  const { status, stdout, stderr } = spawnSync(command, {
    cwd: ROOT,
    env,
    shell: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  if (status !== 0) {
    console.error(`${stdout}${stderr}\nFailed: ${command}`);
    process.exit(1);
  }
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, fingerprint);
}

for (const name of ['install', ...process.argv.slice(2)]) ensure(name);
