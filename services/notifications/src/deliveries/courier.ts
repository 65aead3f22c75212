import type { Channel } from '@scamsieve/contracts/notifications/operations';
import { ProblemError } from '@scamsieve/contracts/problems';
import type { Sql } from '@scamsieve/platform/database/database';
import type { Jobs } from '@scamsieve/platform/jobs/jobs';
import type { Log } from '@scamsieve/platform/log';
import type { Sealer } from '@scamsieve/platform/secrets/sealer';
import { setTimeout as sleep } from 'node:timers/promises';
import { render, type Message } from '../rendering/render.ts';
import type { Failure, Sender } from '../sending/sender.ts';
import { openNotice } from './notice.ts';
import { jobFor, NOTICES, OVERDUE_SECONDS, pauseAfter, type Attempt } from './queue.ts';

const RENEW_MS = (OVERDUE_SECONDS * 1000) / 3;

interface Claim extends Attempt {
  template: string;
  channel: Channel;
  sealed: Buffer;
  requestId: string | null;
}

/** Makes one attempt at a delivery, and records what came of it. */
export class Courier {
  constructor(
    private readonly sql: Sql,
    private readonly jobs: Jobs,
    private readonly sealer: Sealer,
    private readonly senders: Record<Channel, Sender>,
    private readonly log: Log,
  ) {}

  async deliver(attempt: Attempt): Promise<void> {
    const claim = await this.claim(attempt);
    if (!claim) return;
    const { id, attempts, template, requestId } = claim;
    const log = this.log.child({ requestId: requestId ?? undefined, delivery: id, template, attempts });
    // A slow mail server must not look like a dead worker, or the mail would go out twice.
    const renewal = setInterval(() => void this.postpone(claim, 0).catch(() => undefined), RENEW_MS);
    const failure = await this.send(claim).finally(() => clearInterval(renewal));

    if (failure && !failure.isPermanent) {
      const pauseMs = pauseAfter(attempts);
      log.warn({ failure: failure.code, pauseMs }, 'Delivery put off');
      await this.postpone(claim, pauseMs, failure);
      return this.jobs.add(NOTICES, [jobFor(claim, pauseMs)]);
    }
    await this.finish(id, failure);
    if (failure) log.warn({ failure: failure.code }, 'Delivery failed');
    else log.info('Delivery sent');
  }

  /** Counting the attempt is what claims it: of two jobs for the same one, the second finds no row. */
  private async claim({ id, attempts }: Attempt): Promise<Claim | undefined> {
    const [claim] = await this.sql.query<Claim>(
      `WITH claimed AS (
         UPDATE notifications.deliveries
         SET attempts = attempts + 1, enqueue_at = now() + make_interval(secs => ${OVERDUE_SECONDS})
         WHERE id = $1 AND attempts = $2 AND status = 'pending' AND expires_at > now() RETURNING *
       ) SELECT id, attempts, template, channel, sealed_content AS sealed, request_id AS "requestId" FROM claimed`,
      [id, attempts],
    );
    return claim;
  }

  private async send({ id, channel, sealed }: Claim): Promise<Failure | undefined> {
    let message: Message;
    try {
      message = render(openNotice(this.sealer, sealed));
    } catch {
      // During a rollout, another worker may have the key or the template.
      return { code: 'unreadable', isPermanent: false };
    }
    return this.senders[channel].send(id, message);
  }

  /** Keeps the dispatcher away until the next job is overdue, but not past the expiry when this attempt is over. */
  private async postpone({ id, attempts }: Attempt, pauseMs: number, failure?: Failure): Promise<void> {
    await this.sql.query(
      `UPDATE notifications.deliveries SET last_failure = coalesce($4, last_failure),
         enqueue_at = least(now() + make_interval(secs => $3), CASE WHEN $4 IS NOT NULL THEN expires_at END)
       WHERE id = $1 AND attempts = $2`,
      [id, attempts, pauseMs / 1000 + OVERDUE_SECONDS, failure?.code],
    );
  }

  /** Waits out a database outage, because a mail that is not recorded as sent is sent again. */
  private async finish(id: string, failure: Failure | undefined): Promise<void> {
    for (;;) {
      try {
        await this.sql.query(
          `UPDATE notifications.deliveries
           SET status = $2, last_failure = coalesce($3, last_failure), sealed_content = NULL, finished_at = now()
           WHERE id = $1 AND status <> 'sent'`,
          [id, failure ? 'failed' : 'sent', failure?.code],
        );
        return;
      } catch (error) {
        if (!(error instanceof ProblemError)) throw error;
        await sleep(1000);
      }
    }
  }
}
