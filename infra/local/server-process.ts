import { StartupError } from '@scamsieve/platform/settings';
import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const START_LIMIT_MS = 120_000;
const STOP_LIMIT_MS = 30_000;

export interface Launch {
  name: string;
  port: number;
  command: string;
  args: string[];
  options?: SpawnOptions;
  stopSignal?: NodeJS.Signals;
  isReady(): Promise<boolean>;
}

/** One server of the local cluster. It can be stopped and started again, and keeps its port and log. */
export class ServerProcess {
  readonly name: string;
  readonly port: number;
  readonly logFile: string;
  private child: ChildProcess | undefined;
  private exited: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly launch: Launch,
    logFolder: string,
  ) {
    this.name = launch.name;
    this.port = launch.port;
    this.logFile = join(logFolder, `${launch.name}.log`);
  }

  get pid(): number | undefined {
    return this.child?.pid;
  }

  /** Resolves once the server is ready. */
  async start(): Promise<void> {
    const { command, args, options } = this.launch;
    if (!this.child) {
      const log = openSync(this.logFile, 'a');
      const child = (this.child = spawn(command, args, { ...options, stdio: ['ignore', log, log] }));
      closeSync(log);
      this.exited = new Promise((resolve) => child.on('exit', resolve).on('error', resolve)).then(() => {
        this.child = undefined;
      });
    }
    const limit = Date.now() + START_LIMIT_MS;
    while (!(await this.launch.isReady().catch(() => false))) {
      if (!this.child || Date.now() > limit) {
        const lastLines = readFileSync(this.logFile, 'utf8').split('\n').slice(-15).join('\n');
        throw new StartupError(`${this.name} did not start. The end of ${this.logFile}:\n${lastLines}`);
      }
      await sleep(100);
    }
  }

  async stop(signal = this.launch.stopSignal ?? 'SIGTERM'): Promise<void> {
    this.child?.kill(signal);
    const timer = setTimeout(() => this.child?.kill('SIGKILL'), STOP_LIMIT_MS);
    await this.exited;
    clearTimeout(timer);
  }
}
