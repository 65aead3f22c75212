// Embedded mode with reload: the compiler rebuilds the services, Node restarts them, and Vite updates the page.
import { spawn } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const resolve = createRequire(new URL('../frontend/', import.meta.url)).resolve;
const script = (name, file) => join(dirname(resolve(`${name}/package.json`)), file);
const node = (args, cwd) => spawn(process.execPath, args, { cwd, stdio: ['ignore', 'inherit', 'inherit'] });

const children = [
  node(['scripts/compile.js', '--watch']),
  node(['--watch', '--watch-preserve-output', '--enable-source-maps', 'cli/bin/scamsieve.js', 'serve']),
  node([script('vite', 'bin/vite.js'), '--clearScreen', 'false'], 'frontend'),
];

const stopAll = () => children.forEach((child) => child.kill());
process.on('SIGINT', stopAll).on('SIGTERM', stopAll);
for (const child of children) child.on('exit', stopAll);
