import { Controller, Inject } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import { SEND_ALERT } from '@scamsieve/contracts/alerts/operations';
import type { RequestOf } from '@scamsieve/contracts/messages';
import type { Notice } from '@scamsieve/contracts/notifications/notice';
import { ProblemError } from '@scamsieve/contracts/problems';
import { Database, type Sql } from '@scamsieve/platform/database/database';
import type { Recurring } from '@scamsieve/platform/process/recurring';
import type { HandlerContext } from '@scamsieve/platform/requests/envelope';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { Sealer } from '@scamsieve/platform/secrets/sealer';
import { DISPATCHER } from '../deliveries/dispatcher.ts';
import { isSuppressed } from '../deliveries/suppressions.ts';
import { SETTINGS, siteOf, type NotificationsSettings } from '../settings.ts';
import { findRecipient, lockUser, type Recipient } from './subscribers.ts';

const MOST_PER_HOUR = 20;
const LIFETIME_MS = 3 * 86_400_000;

// Its id comes from the gateway's message, so a retry adds nothing.
const ADD = `
  INSERT INTO notifications.deliveries (id, user_id, template, channel, sealed_content, request_id, expires_at)
  VALUES (left(encode(sha256(convert_to($1, 'UTF8')), 'hex'), 32)::uuid, $2, 'requested_alert', 'email', $3, $4, $5)
  ON CONFLICT DO NOTHING RETURNING id`;

const OVER_LIMIT = `
  SELECT ceil(extract(epoch FROM min(created_at) + interval '1 hour' - now()))::integer AS "retryAfter"
  FROM notifications.deliveries
  WHERE user_id = $1 AND template = 'requested_alert' AND created_at > now() - interval '1 hour'
  HAVING count(*) > ${MOST_PER_HOUR}`;

// This mail takes the place of the automatic one, whether that waits already or is still on its way here.
const REPLACE_AUTOMATIC = `
  INSERT INTO notifications.alerts AS known (user_id, topic, key, delivery_id) VALUES ($1, 'threat_alert', $2, $3)
  ON CONFLICT (user_id, topic, key) DO UPDATE SET delivery_id = $3, sealed_content = NULL WHERE known.delivery_id IS NULL`;

/** Mails a result to its owner, who has asked for it. The gateway has checked their plan. */
@Controller()
export class RequestsController {
  constructor(
    private readonly database: Database,
    private readonly sealer: Sealer,
    @Inject(DISPATCHER) private readonly dispatcher: Recurring,
    @Inject(SETTINGS) private readonly settings: NotificationsSettings,
  ) {}

  @Handles(SEND_ALERT)
  async send(
    @Payload() { userId, scan }: RequestOf<typeof SEND_ALERT>,
    @Ctx() { messageId, requestId }: HandlerContext,
  ): Promise<object> {
    await this.database.transaction(async (sql) => {
      await lockUser(sql, userId);
      const recipient = await this.recipientOf(sql, userId);
      const expiresAt = new Date(Date.now() + LIFETIME_MS).toISOString();
      const notice: Notice = {
        ...recipient,
        template: 'requested_alert',
        site: siteOf(this.settings),
        scan,
        expiresAt,
      };
      const sealed = this.sealer.seal(JSON.stringify(notice));
      const [added] = await sql.query<{ id: string }>(ADD, [messageId, userId, sealed, requestId, expiresAt]);
      if (!added) return;
      const [over] = await sql.query<{ retryAfter: number }>(OVER_LIMIT, [userId]);
      if (over) throw new ProblemError('too_many_attempts', `The limit is ${MOST_PER_HOUR} such mails an hour.`, over);
      await sql.query(REPLACE_AUTOMATIC, [userId, scan.id, added.id]);
    });
    this.dispatcher.runSoon();
    return {};
  }

  private async recipientOf(sql: Sql, userId: string): Promise<Recipient> {
    const { recipient } = (await findRecipient(sql, userId)) ?? {};
    if (!recipient) throw new ProblemError('email_not_verified', 'Please confirm your email address first.');
    if (await isSuppressed(sql, recipient.to))
      throw new ProblemError(
        'address_suppressed',
        'Your mail server refused our last mail. See Alerts in your profile.',
      );
    return recipient;
  }
}
