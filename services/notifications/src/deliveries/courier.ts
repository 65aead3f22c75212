import { isAlertTopic } from '@scamsieve/contracts/alerts/preferences';
import type { Channel } from '@scamsieve/contracts/notifications/operations';
import { ProblemError } from '@scamsieve/contracts/problems';
import type { Sql } from '@scamsieve/platform/database/database';
import type { Jobs } from '@scamsieve/platform/jobs/jobs';
import type { Log } from '@scamsieve/platform/log';
import type { Sealer } from '@scamsieve/platform/secrets/sealer';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Composer } from '../alerts/composer.ts';
import { render, type Message } from '../rendering/render.ts';
import type { Pace } from '../sending/pace.ts';
import type { Failure, Sender } from '../sending/sender.ts';
import { openNotice } from './notice.ts';
import { jobFor, OVERDUE_SECONDS, pauseAfter, queueOf, type Attempt } from './queue.ts';
import { isAlwaysTried, isSuppressed, liftSuppression, suppress } from './suppressions.ts';

const RENEW_MS = (OVERDUE_SECONDS * 1000) / 3;

const CLAIM = `
  WITH claimed AS (
    UPDATE notifications.deliveries
    SET attempts = attempts + 1, next_attempt_at = NULL, enqueue_at = now() + make_interval(secs => ${OVERDUE_SECONDS})
    WHERE id = $1 AND attempts = $2 AND status = 'pending' AND expires_at > now() RETURNING *
  )
  SELECT id, attempts, template, channel, sealed_content AS sealed, request_id AS "requestId", user_id AS "userId",
    forced_by IS NOT NULL AS "isForced"
  FROM claimed`;

// What did not go out keeps its content for a while, so that an admin can have it tried again.
const FINISH = `
  WITH erased AS (UPDATE notifications.alerts SET sealed_content = NULL WHERE delivery_id = $1 AND NOT $4)
  UPDATE notifications.deliveries SET status = $2, last_failure = coalesce($3, last_failure), finished_at = now(),
    sealed_content = CASE WHEN $4 THEN sealed_content END
  WHERE id = $1 AND status <> 'sent'`;

interface Claim extends Attempt {
  template: string;
  channel: Channel;
  /** An alert has none: it is written when it is sent. */
  sealed: Buffer;
  requestId: string | null;
  userId: string | null;
  isForced: boolean;
}

interface Outcome {
  status: 'sent' | 'pending' | 'failed' | 'skipped';
  code?: string;
}

interface Parts {
  sql: Sql;
  jobs: Jobs;
  sealer: Sealer;
  senders: Record<Channel, Sender>;
  composer: Composer;
  /** Absent without a mail server. */
  pace?: Pace;
  log: Log;
}

function outcomeOf(failure: Failure | undefined): Outcome {
  return failure ? { status: failure.isPermanent ? 'failed' : 'pending', code: failure.code } : { status: 'sent' };
}

/** Waits out a database outage, because a mail that is not recorded as sent is sent again. */
async function persistently(write: () => Promise<unknown>): Promise<void> {
  for (;;) {
    try {
      return void (await write());
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      await sleep(1000);
    }
  }
}

/** Makes one attempt at a delivery, and records what came of it. */
export class Courier {
  constructor(private readonly parts: Parts) {}

  async deliver({ id, attempts: before }: Attempt): Promise<void> {
    const { sql, jobs } = this.parts;
    // Counting the attempt is what claims it: of two jobs for the same one, the second finds no row.
    const [claim] = await sql.query<Claim>(CLAIM, [id, before]);
    if (!claim) return;
    const { attempts, template, requestId } = claim;
    const log = this.parts.log.child({ requestId: requestId ?? undefined, delivery: id, template, attempts });
    // A slow mail server must not look like a dead worker, or the mail would go out twice.
    const renewal = setInterval(() => void this.postpone(claim, 0).catch(() => undefined), RENEW_MS);
    const { status, code } = await this.send(claim).finally(() => clearInterval(renewal));

    if (status === 'pending') {
      const pauseMs = pauseAfter(attempts);
      log.warn({ failure: code, pauseMs }, 'Delivery put off');
      await this.postpone(claim, pauseMs, code);
      return jobs.add(queueOf(template), [jobFor(claim, pauseMs)]);
    }
    const mayBeRetried = status === 'failed' || code === 'suppressed';
    await persistently(() => sql.query(FINISH, [id, status, code, mayBeRetried]));
    log[status === 'failed' ? 'warn' : 'info']({ failure: code }, `Delivery ${status}`);
  }

  private async send(claim: Claim): Promise<Outcome> {
    const { sql, senders, pace } = this.parts;
    const { id, channel, template, userId } = claim;
    // Before the mail is written, so that it goes by the preferences of the moment that it leaves.
    if (channel === 'email') await pace?.wait(isAlertTopic(template));
    let message: Message | undefined;
    try {
      message = await this.write(claim);
    } catch (error) {
      if (error instanceof ProblemError) throw error;
      // During a rollout, another worker may have the key or the template.
      return { status: 'pending', code: 'unreadable' };
    }
    if (!message) return { status: 'skipped', code: 'not_wanted' };

    const { to } = message;
    const wasSuppressed = channel === 'email' && (await isSuppressed(sql, to));
    if (wasSuppressed && !claim.isForced && !isAlwaysTried(template)) return { status: 'skipped', code: 'suppressed' };
    const failure = await senders[channel].send(id, message);
    if (failure?.isBadAddress) await persistently(() => suppress(sql, to, userId));
    if (!failure && wasSuppressed) await persistently(() => liftSuppression(sql, to));
    return outcomeOf(failure);
  }

  private async write({ id, template, sealed, userId }: Claim): Promise<Message | undefined> {
    const { composer, sealer } = this.parts;
    const notice = isAlertTopic(template) ? await composer.compose(id, template, userId) : openNotice(sealer, sealed);
    return notice && render(notice);
  }

  /** Keeps the dispatcher away until the next job is overdue, but not past the expiry when this attempt is over. */
  private async postpone({ id, attempts }: Attempt, pauseMs: number, failure?: string): Promise<void> {
    await this.parts.sql.query(
      `UPDATE notifications.deliveries SET last_failure = coalesce($4, last_failure),
         next_attempt_at = CASE WHEN $4 IS NOT NULL THEN now() + make_interval(secs => $3) END,
         enqueue_at = least(now() + make_interval(secs => $3 + ${OVERDUE_SECONDS}), CASE WHEN $4 IS NOT NULL THEN expires_at END)
       WHERE id = $1 AND attempts = $2`,
      [id, attempts, pauseMs / 1000, failure],
    );
  }
}
