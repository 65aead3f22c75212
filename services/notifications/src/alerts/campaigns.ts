import type { AlertCampaign } from '@scamsieve/contracts/alerts/content';
import { CAMPAIGN_DECIDED } from '@scamsieve/contracts/reports/events';
import { SCAM_KINDS, scamTypeOf } from '@scamsieve/contracts/scan/vocabulary';
import type { EventHandler } from '@scamsieve/platform/events/event-consumer';
import type { WaitingAlerts } from './waiting-alerts.ts';

const MOST_ITEMS = 5;
/** One that was confirmed earlier is no news, however it is edited now. */
const NEWS_FOR_MS = 3 * 86_400_000;

const SAVE = `
  INSERT INTO notifications.campaigns AS known (id, version, kinds, countries, content, confirmed_at, expires_at)
  VALUES ($1, $2, $3, $4, $5, $6, $7)
  ON CONFLICT (id) DO UPDATE SET (version, kinds, countries, content, confirmed_at, expires_at) = ($2, $3, $4, $5, $6, $7)
  WHERE known.version < $2 RETURNING 1`;

/** Mails are written from this copy, so a campaign that is taken back or corrected meanwhile does not go out as it was. */
export function onCampaignDecided(waiting: WaitingAlerts): EventHandler<typeof CAMPAIGN_DECIDED> {
  return {
    type: CAMPAIGN_DECIDED,
    async handle({ key: id, version, data: { items, scamKind = null, expiresAt, published } }, transaction) {
      const { scamType = 'Other', text = '', countries = [], confirmedAt } = published ?? {};
      const values = items.slice(0, MOST_ITEMS).map(({ value }) => value);
      const content: AlertCampaign | undefined = published && { scamType, scamKind, text, items: values, countries };
      const kinds = scamKind ? [scamKind] : SCAM_KINDS.filter((kind) => scamTypeOf(kind) === scamType);
      // An empty list would match every subscriber.
      if (kinds.length === 0) kinds.push(scamType);
      const saved = await transaction.query(SAVE, [id, version, kinds, countries, content, confirmedAt, expiresAt]);
      const isNews = confirmedAt !== undefined && Date.parse(confirmedAt) > Date.now() - NEWS_FOR_MS;
      if (saved.length > 0 && isNews) await waiting.addCampaign(transaction, id);
    },
  };
}
