import type { Log } from '../log.ts';

/** Runs a task at once, and again after each pause. Runs never overlap, and a failure is only logged. */
export class Recurring {
  private readonly loop: Promise<void>;
  private stopped = false;
  private due = false;
  private wake: (() => void) | undefined;

  constructor(
    private readonly name: string,
    private readonly pauseMs: number,
    private readonly task: () => Promise<void>,
    private readonly log: Log,
  ) {
    this.loop = this.run();
  }

  /** Cuts the current or next pause short. */
  runSoon(): void {
    this.due = true;
    this.wake?.();
  }

  async stop(): Promise<void> {
    this.stopped = true;
    this.runSoon();
    await this.loop;
  }

  private async run(): Promise<void> {
    while (!this.stopped) {
      this.due = false;
      await this.task().catch((err: unknown) => this.log.warn({ err }, `${this.name} failed`));
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, this.due ? 0 : this.pauseMs);
        this.wake = () => resolve(void clearTimeout(timer));
      });
    }
  }
}
