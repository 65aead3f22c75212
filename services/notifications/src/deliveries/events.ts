import { USER_DELETED } from '@scamsieve/contracts/auth/events';
import type { FieldsSchema } from '@scamsieve/contracts/fields-schema';
import type { EventType } from '@scamsieve/contracts/messages';
import type { EventHandler } from '@scamsieve/platform/events/event-consumer';
import type { Recurring } from '@scamsieve/platform/process/recurring';
import type { Sealer } from '@scamsieve/platform/secrets/sealer';
import { lockUser } from '../alerts/subscribers.ts';
import { channelOf, openNotice } from './notice.ts';

/** Any service's event that carries a sealed `Notice`. `userId` is absent when it concerns no account. */
type NoticeEvent = EventType<FieldsSchema<{ userId?: string; sealed: string }>>;

/** The delivery takes the event's id. */
export function onNoticeRequested(type: NoticeEvent, sealer: Sealer, dispatcher: Recurring): EventHandler<NoticeEvent> {
  return {
    type,
    async handle({ id, requestId, occurredAt, data }, transaction) {
      const sealed = Buffer.from(data.sealed, 'base64');
      const notice = openNotice(sealer, sealed);
      await transaction.query(
        `INSERT INTO notifications.deliveries
           (id, user_id, template, channel, sealed_content, request_id, created_at, expires_at)
         SELECT $1, $2, $3, $4, $5, $6, $7, $8
         WHERE NOT EXISTS (SELECT FROM notifications.deleted_users WHERE user_id = $2)
         ON CONFLICT DO NOTHING`,
        [id, data.userId, notice.template, channelOf(notice), sealed, requestId, occurredAt, notice.expiresAt],
      );
    },
    afterCommit: () => dispatcher.runSoon(),
  };
}

/** The id is remembered for a while, because this event can overtake the user's last notices. */
export const onUserDeleted: EventHandler<typeof USER_DELETED> = {
  type: USER_DELETED,
  async handle({ data: { userId } }, transaction) {
    await lockUser(transaction, userId);
    await transaction.query('INSERT INTO notifications.deleted_users VALUES ($1) ON CONFLICT DO NOTHING', [userId]);
    // First, because it waits for any alerts that are being made into a delivery.
    await transaction.query('DELETE FROM notifications.subscribers WHERE user_id = $1', [userId]);
    await transaction.query('DELETE FROM notifications.suppressions WHERE user_id = $1', [userId]);
    await transaction.query('DELETE FROM notifications.deliveries WHERE user_id = $1', [userId]);
    // Searched as bytes, because a dead letter need not be valid JSON.
    await transaction.query('DELETE FROM notifications.dead_letters WHERE position($1::bytea IN body) > 0', [
      Buffer.from(`"userId":${JSON.stringify(userId)}`),
    ]);
  },
};
