import type { Sql } from '@scamsieve/platform/database/database';
import type { Jobs } from '@scamsieve/platform/jobs/jobs';
import type { Log } from '@scamsieve/platform/log';
import { Recurring } from '@scamsieve/platform/process/recurring';
import type { Importer } from './importer.ts';

export const FEED_QUEUE = 'feeds';
const POLL_MS = 3000;

/** Makes a job of each feed that is due. The table is the schedule, so a job that is lost is made again. */
export class FeedSchedule {
  private readonly polling: Recurring;
  private worker: Promise<() => Promise<void>> | undefined;

  constructor(
    private readonly sql: Sql,
    private readonly jobs: Jobs,
    private readonly importer: Importer,
    log: Log,
  ) {
    this.polling = new Recurring('Scheduling feeds', POLL_MS, () => this.addDue(), log);
  }

  runSoon(): void {
    this.polling.runSoon();
  }

  async stop(): Promise<void> {
    await this.polling.stop();
    this.importer.stop();
    await this.worker?.then((stop) => stop());
  }

  private async addDue(): Promise<void> {
    const due = await this.sql.query<{ id: string }>(
      'SELECT id FROM scan.feeds WHERE due_at <= now() AND leased_until < now()',
    );
    if (due.length === 0) return;
    // An installation with no feed needs no worker.
    this.worker ??= this.jobs.work<{ id: string }>(FEED_QUEUE, 1, ({ id }) => this.importer.run(id));
    await this.worker;
    await this.jobs.add(
      FEED_QUEUE,
      due.map(({ id }) => ({ id: `feed.${id}`, data: { id } })),
    );
  }
}
