import type { Log } from '../log.ts';

/** A task that knows of more work may resolve with the length of its next pause. */
type Task = () => Promise<void> | Promise<number | undefined>;

/** Runs a task at once, and again after each pause. Runs never overlap, and a failure is only logged. */
export class Recurring {
  private readonly loop: Promise<void>;
  private stopped = false;
  private due = false;
  private wake: (() => void) | undefined;

  constructor(
    private readonly name: string,
    private readonly pauseMs: number,
    private readonly task: Task,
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
      const asked = await this.task().catch((err: unknown) => this.log.warn({ err }, `${this.name} failed`));
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, this.due ? 0 : typeof asked === 'number' ? asked : this.pauseMs);
        this.wake = () => resolve(void clearTimeout(timer));
      });
    }
  }
}
