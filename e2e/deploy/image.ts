import { cpSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { run } from '../../infra/local/run.ts';

/** What a fresh clone with the present changes would hold. */
export async function copyCheckout(target) {
  const files = (await run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'])).split('\0');
  for (const file of files.filter((name) => statSync(name, { throwIfNoEntry: false })))
    cpSync(file, join(target, file));
}

/**
 * Carries out a Dockerfile without Docker. Each stage is a folder, and this machine stands in for the base image and
 * its system packages. An instruction that is not known here fails, so that none is passed over.
 */
export async function buildImage(dockerfile, folder) {
  const stages = {};
  let stage;
  const inStage = (path, { root, cwd } = stage) => join(path.startsWith('/') ? root : cwd, path);
  const steps = {
    FROM(text) {
      const name = / AS (\w+)/.exec(text)?.[1] ?? 'image';
      stage = stages[name] = { root: join(folder, name), env: {} };
    },
    WORKDIR: (path) => mkdirSync((stage.cwd = inStage(path)), { recursive: true }),
    async COPY(text) {
      if (text === '. .') return copyCheckout(stage.cwd);
      const from = stages[/--from=(\w+)/.exec(text)[1]];
      const paths = text.split(' ').filter((word) => !word.startsWith('--'));
      const target = paths.pop();
      for (const path of paths) {
        const copy = inStage(target.endsWith('/') ? target + basename(path) : target);
        await run('cp', ['-al', inStage(path, from), copy]);
      }
    },
    RUN(command) {
      const packages = /^apt-get .* --no-install-recommends (.*)/.exec(command)?.[1];
      if (packages) return run('dpkg', ['--status', ...packages.split(' ')]);
      return run('sh', ['-c', command], { cwd: stage.cwd, env: withoutNpmContext(), maxBuffer: Infinity });
    },
    ENV(text) {
      for (const [name, value] of text.split(' ').map((pair) => pair.split(/=(.*)/))) {
        stage.env[name] = (value.startsWith('/') ? inStage(value) : value).replace(
          '$PATH',
          `${dirname(process.execPath)}:/usr/bin`,
        );
      }
    },
    USER: (user) => (stage.user = user),
    ENTRYPOINT: (text) => (stage.entrypoint = JSON.parse(text)),
    CMD: () => undefined,
    EXPOSE: () => undefined,
  };
  for (const [, name, text] of readFileSync(dockerfile, 'utf8').matchAll(/^([^#\s]+) (.*)/gm)) await steps[name](text);
  return stages;
}

/** The environment of a shell, not that of `npm run` and Jest in this checkout. */
export function withoutNpmContext() {
  const inherited = /^(npm_(package|lifecycle|command|config_(local_prefix|loglevel))|INIT_CWD|NODE_ENV)/;
  const PATH = process.env.PATH.split(':')
    .filter((path) => !path.endsWith('node_modules/.bin'))
    .join(':');
  return { ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name))), PATH };
}
