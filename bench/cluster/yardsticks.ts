import { freePort, isListening } from '../../infra/local/ports.ts';
import { inRepository } from '../../infra/local/run.ts';
import { ServerProcess } from '../../infra/local/server-process.ts';
import type { Rspamd } from '../engine/rspamd.ts';
import { percentile, type Figures } from './load.ts';

/** Enough to keep its worker busy. */
const RSPAMD_CONNECTIONS = 8;

export async function trivialServer(logFolder: string): Promise<ServerProcess> {
  const port = await freePort();
  const args = ['--import', 'tsx', inRepository('bench/cluster/trivial-server.ts'), String(port)];
  const options = { env: { TSX_TSCONFIG_PATH: inRepository('tsconfig.tools.json') } };
  const isReady = () => isListening(port);
  return new ServerProcess({ name: 'trivial', port, command: process.execPath, args, options, isReady }, logFolder);
}

export async function measureRspamd(rspamd: Rspamd, nextText: () => string, seconds: number): Promise<Figures> {
  const times: number[] = [];
  const cpuBefore = rspamd.cpuSeconds();
  const end = performance.now() + seconds * 1000;
  const feed = async (): Promise<void> => {
    for (let began = performance.now(); began < end; began = performance.now()) {
      await rspamd.scan(nextText());
      times.push(performance.now() - began);
    }
  };
  await Promise.all(Array.from({ length: RSPAMD_CONNECTIONS }, feed));
  const perCpuSecond = Math.round(times.length / (rspamd.cpuSeconds() - cpuBefore));
  console.log(`rspamd scanned ${perCpuSecond} for each second of its worker's processor time.`);
  return { perSecond: times.length / seconds, p50: percentile(times, 0.5), p99: percentile(times, 0.99), failed: 0 };
}
