import type { AlertTopic } from '@scamsieve/contracts/alerts/preferences';
import { RISK_LEVELS, type RiskLevel } from '@scamsieve/contracts/scan/vocabulary';

export const rankOf = (level: RiskLevel): number => RISK_LEVELS.indexOf(level);

const IS_PRO = 'email_verified AND pro_until > now()';

/**
 * Whether a row of `subscribers` wants an `alert`, as SQL. It is asked when the alert is noted, and again when it
 * is sent. A correction of our own verdict needs no plan.
 */
export const WANTS: Record<AlertTopic, string> = {
  threat_alert: `${IS_PRO} AND email_alerts AND alert.rank >= threat_rank`,
  later_confirmed: 'email_verified AND later_confirmed',
  campaign_alert: `${IS_PRO} AND EXISTS (
    SELECT FROM notifications.campaigns WHERE id = alert.key AND content IS NOT NULL AND expires_at > now()
      AND (followed_kinds @> kinds OR followed_country = ANY (countries))
  )`,
  weekly_report: `${IS_PRO} AND weekly_report`,
};
