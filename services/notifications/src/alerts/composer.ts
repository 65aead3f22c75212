import type { AlertCampaign, AlertContent } from '@scamsieve/contracts/alerts/content';
import type { Week } from '@scamsieve/contracts/alerts/facts';
import { UNSUBSCRIBE_PATH, type AlertTopic } from '@scamsieve/contracts/alerts/preferences';
import type { Sql } from '@scamsieve/platform/database/database';
import type { Sealer } from '@scamsieve/platform/secrets/sealer';
import { unseal } from '../sealed.ts';
import { findRecipient, type Recipient } from './subscribers.ts';
import { WANTS } from './wishes.ts';

const MOST_SHOWN = 5;

const stillWanted = (topic: AlertTopic): string => `
  SELECT sealed_content AS sealed, (count(*) OVER ())::integer AS total,
    (SELECT content FROM notifications.campaigns WHERE id = alert.key) AS campaign
  FROM notifications.alerts alert JOIN notifications.subscribers USING (user_id)
  WHERE delivery_id = $1 AND ${WANTS[topic]} ORDER BY rank DESC, created_at DESC, key LIMIT ${MOST_SHOWN}`;

const NEW_CAMPAIGNS = `
  SELECT count(*)::integer AS count FROM notifications.campaigns
  WHERE content IS NOT NULL AND confirmed_at BETWEEN $1::timestamptz - interval '168 hours' AND $1`;

interface Row {
  sealed: Buffer;
  campaign: AlertCampaign | null;
  total: number;
}

/** Writes an alert's mail as it is sent: to the address, in the language and by the preferences of that moment. */
export class Composer {
  constructor(
    private readonly sql: Sql,
    private readonly sealer: Sealer,
    private readonly site: string,
  ) {}

  /** Undefined when none of its alerts is wanted any more. */
  async compose(
    deliveryId: string,
    template: AlertTopic,
    userId: string | null,
  ): Promise<(AlertContent & Recipient) | undefined> {
    const rows = await this.sql.query<Row>(stillWanted(template), [deliveryId]);
    const found = rows[0] && (await findRecipient(this.sql, userId));
    if (!found) return undefined;
    const { site } = this;
    const frame = {
      ...found.recipient,
      site,
      unsubscribe: `${site}${UNSUBSCRIBE_PATH}?token=${template}.${found.secret}`,
    };
    const items = rows.map(({ campaign, sealed }) => campaign ?? unseal(this.sealer, sealed));
    if (template !== 'weekly_report')
      return { ...frame, template, items, total: rows[0]?.total } as AlertContent & Recipient;
    const week = items[0] as Week;
    const [campaigns] = await this.sql.query<{ count: number }>(NEW_CAMPAIGNS, [week.until]);
    return { ...frame, template, week, newCampaigns: campaigns?.count ?? 0 };
  }
}
