import { setTimeout as sleep } from 'node:timers/promises';
import type { Cluster } from '../../infra/local/cluster.ts';
import { cpuSeconds, megabytes } from '../processes.ts';

type ByServer = Record<string, number>;

const IDLE_SECONDS = 30;

const byServer = ({ servers }: Cluster, read: (pid: number | undefined) => number): ByServer =>
  Object.fromEntries(servers.map(({ name, pid }) => [name, read(pid)]));

const mapValues = (figures: ByServer, change: (value: number, name: string) => number): ByServer =>
  Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, change(value, name)]));

/** Each server's processor time for `work`, in `units` of what that returns. */
async function cpuShare(cluster: Cluster, units: number, work: () => Promise<number>): Promise<ByServer> {
  const before = byServer(cluster, cpuSeconds);
  const count = await work();
  const share = (seconds: number, name: string): number => (units * (seconds - (before[name] ?? 0))) / count;
  return mapValues(byServer(cluster, cpuSeconds), (seconds, name) => Number(share(seconds, name).toFixed(1)));
}

export const microsecondsEach = (cluster: Cluster, scan: () => Promise<number>): Promise<ByServer> =>
  cpuShare(cluster, 1e6, scan);

export const idlePercent = (cluster: Cluster): Promise<ByServer> =>
  cpuShare(cluster, 100, () => sleep(IDLE_SECONDS * 1000, IDLE_SECONDS));

export const peakMegabytes = (cluster: Cluster): ByServer => byServer(cluster, (pid) => megabytes(pid, 'VmHWM'));

/** The median of each server's memory in the first, middle and last third of `work`. */
export async function watchMemory(cluster: Cluster, work: () => Promise<unknown>): Promise<ByServer[]> {
  const samples: ByServer[] = [];
  const timer = setInterval(() => samples.push(byServer(cluster, megabytes)), 1000);
  await work().finally(() => clearInterval(timer));
  return [0, 1, 2].map((third) => {
    const part = samples.slice((third * samples.length) / 3, ((third + 1) * samples.length) / 3);
    const median = (name: string): number =>
      part.map((sample) => sample[name] ?? 0).sort((a, b) => a - b)[part.length >> 1] ?? 0;
    return mapValues(part[0] ?? {}, (_, name) => median(name));
  });
}

/** A row for each server, and a column for each set of figures. */
export function showByServer(columns: Record<string, ByServer | undefined>): void {
  const names = Object.keys(Object.values(columns)[0] ?? {});
  const rowOf = (name: string) =>
    Object.fromEntries(Object.entries(columns).map(([title, figures]) => [title, figures?.[name]]));
  console.table(Object.fromEntries(names.map((name) => [name, rowOf(name)])));
}
