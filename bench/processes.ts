import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

// Linux only: all of this is read from /proc.
const TICKS_PER_SECOND = Number(execFileSync('getconf', ['CLK_TCK'], { encoding: 'utf8' }));

type Pid = number | string | undefined;

function read(pid: Pid, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

export const childrenOf = (pid: Pid): string[] => read(pid, `task/${pid}/children`).match(/\d+/gu) ?? [];

/** With its children's, ended ones included, because Postgres works in those. */
export function cpuSeconds(pid: Pid): number {
  const ticks = (read(pid, 'stat').split(') ').at(-1) ?? '').split(' ').slice(11, 15);
  const own = ticks.reduce((sum, each) => sum + Number(each), 0) / TICKS_PER_SECOND;
  return childrenOf(pid).reduce((sum, child) => sum + cpuSeconds(child), own);
}

/** Resident memory now, or the most that it has ever been. */
export function megabytes(pid: Pid, field: 'VmRSS' | 'VmHWM' = 'VmRSS'): number {
  return Math.round(Number(new RegExp(`${field}:\\s*(\\d+)`, 'u').exec(read(pid, 'status'))?.[1]) / 1024);
}
