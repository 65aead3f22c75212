import { run } from '../../infra/local/run.ts';

/** The services as Compose itself resolves them. */
export async function readCompose(env = {}) {
  const args = ['--env-file', '/dev/null', '--file', 'infra/docker-compose.yml', 'config', '--format', 'json'];
  return JSON.parse(await run('docker-compose', args, { env: { PATH: process.env.PATH, ...env } })).services;
}

export const processesOf = (services) =>
  Object.entries(services).filter(([, { command }]) => command?.[0] === 'service');
