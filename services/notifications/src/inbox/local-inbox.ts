import type { InboxItem } from '@scamsieve/contracts/notifications/operations';
import type { Sql } from '@scamsieve/platform/database/database';
import type { Sealer } from '@scamsieve/platform/secrets/sealer';
import type { Message } from '../rendering/render.ts';
import type { Sender } from '../sending/sender.ts';

const KEPT = 500;
const SHOWN = 50;
const NEWEST_FIRST = 'ORDER BY created_at DESC, position DESC';

/** Stands in for the mail server and the SMS provider outside production. */
export class LocalInbox implements Sender {
  constructor(
    private readonly sql: Sql,
    private readonly sealer: Sealer,
  ) {}

  async send(deliveryId: string, message: Message): Promise<undefined> {
    // Dated by the request, so that the newest link comes first whichever worker was quicker.
    await this.sql.query(
      `INSERT INTO notifications.inbox (delivery_id, created_at, sealed_recipient, sealed_message)
       SELECT id, created_at, $2, $3 FROM notifications.deliveries WHERE id = $1 ON CONFLICT DO NOTHING`,
      [deliveryId, this.sealer.seal(message.to.toLowerCase()), this.sealer.seal(JSON.stringify(message))],
    );
    await this.sql.query(
      `DELETE FROM notifications.inbox
       WHERE delivery_id IN (SELECT delivery_id FROM notifications.inbox ${NEWEST_FIRST} OFFSET ${KEPT})`,
    );
  }

  /** What was sealed with a key that has since been dropped is left out. */
  async read(to: string | undefined): Promise<InboxItem[]> {
    const all = await this.sql.query<{ id: string; sealed: Buffer }>(
      `SELECT delivery_id AS id, sealed_recipient AS sealed FROM notifications.inbox ${NEWEST_FIRST}`,
    );
    const wanted = all.filter(({ sealed }) => to === undefined || this.sealer.open(sealed) === to.toLowerCase());
    const rows = await this.sql.query<{ id: string; createdAt: Date; sealed: Buffer }>(
      `SELECT delivery_id AS id, created_at AS "createdAt", sealed_message AS sealed
       FROM notifications.inbox WHERE delivery_id = ANY ($1) ${NEWEST_FIRST}`,
      [wanted.slice(0, SHOWN).map(({ id }) => id)],
    );
    return rows.flatMap(({ id, createdAt, sealed }) => {
      const json = this.sealer.open(sealed);
      return json === undefined ? [] : [{ id, ...(JSON.parse(json) as Message), createdAt: createdAt.toISOString() }];
    });
  }
}
