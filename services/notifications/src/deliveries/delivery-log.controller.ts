import { Controller } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import type { RequestOf } from '@scamsieve/contracts/messages';
import { LIST_DELIVERIES, RETRY_DELIVERY } from '@scamsieve/contracts/notifications/delivery-log';
import { ProblemError } from '@scamsieve/contracts/problems';
import { Database } from '@scamsieve/platform/database/database';
import { audit } from '@scamsieve/platform/events/audit';
import { Outbox } from '@scamsieve/platform/events/outbox';
import { Jobs } from '@scamsieve/platform/jobs/jobs';
import type { HandlerContext } from '@scamsieve/platform/requests/envelope';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { jobFor, OVERDUE_SECONDS, queueOf, type Attempt } from './queue.ts';

// A notice needs its content, and a link that still works. An alert is written anew from its rows.
const CAN_RETRY = `coalesce(CASE
  WHEN status = 'pending' THEN next_attempt_at > now()
  WHEN status = 'sent' OR last_failure = 'not_wanted' THEN false
  ELSE sealed_content IS NOT NULL AND expires_at > now()
    OR template <> 'requested_alert' AND EXISTS (SELECT FROM notifications.alerts WHERE delivery_id = deliveries.id)
END, false)`;

const PAGE = `
  SELECT id, template, channel, status, attempts, created_at AS "createdAt", finished_at AS "finishedAt",
    email AS account, last_failure AS "lastFailure", ${CAN_RETRY} AS "canRetry",
    CASE WHEN status = 'pending' THEN next_attempt_at END AS "nextAttemptAt"
  FROM notifications.deliveries LEFT JOIN notifications.subscribers USING (user_id)
  WHERE ($1::text IS NULL OR status = $1)
    AND ($2::text IS NULL OR strpos(lower(concat_ws(' ', email, template, last_failure, id)), lower($2)) > 0)
  ORDER BY created_at DESC, id LIMIT $3 OFFSET $4`;

const RETRY = `
  WITH retried AS (
    UPDATE notifications.deliveries SET status = 'pending', forced_by = $2, finished_at = NULL, next_attempt_at = NULL,
      enqueue_at = now() + make_interval(secs => ${OVERDUE_SECONDS}),
      expires_at = CASE WHEN sealed_content IS NULL THEN greatest(expires_at, now() + interval '1 day') ELSE expires_at END
    WHERE id = $1 AND ${CAN_RETRY} RETURNING id, attempts, template
  ) SELECT * FROM retried`;

@Controller()
export class DeliveryLogController {
  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
    private readonly jobs: Jobs,
  ) {}

  @Handles(LIST_DELIVERIES)
  async list(@Payload() { status, search, limit, offset }: RequestOf<typeof LIST_DELIVERIES>): Promise<object> {
    return { items: await this.database.query(PAGE, [status, search, limit, offset]) };
  }

  @Handles(RETRY_DELIVERY)
  async retry(
    @Payload() { id, adminId }: RequestOf<typeof RETRY_DELIVERY>,
    @Ctx() { messageId }: HandlerContext,
  ): Promise<object> {
    const retried = await this.database.transaction(async (sql) => {
      const [found] = await sql.query<{ request: string | null }>(
        'SELECT forced_by AS request FROM notifications.deliveries WHERE id = $1 FOR UPDATE',
        [id],
      );
      if (!found) throw new ProblemError('not_found', 'There is no such delivery.');
      if (found.request === messageId) return undefined;
      const [delivery] = await sql.query<Attempt & { template: string }>(RETRY, [id, messageId]);
      if (!delivery) throw new ProblemError('not_retryable', 'It is sent, under way, not wanted or too old.');
      await audit(this.outbox, sql, { adminId, action: 'delivery.retried', target: id });
      return delivery;
    });
    if (retried) {
      // Under an id of its own, because the attempt's job may be waiting out its pause. The sweep makes up for a failure.
      const job = jobFor(retried);
      await this.jobs.add(queueOf(retried.template), [{ ...job, id: `${job.id}.now` }]).catch(() => undefined);
    }
    return {};
  }
}
