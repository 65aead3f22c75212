import type { AlertScan, Confirmation, Week } from './facts.ts';

/** What the public database shows of a campaign. */
export interface AlertCampaign {
  scamType: string;
  scamKind: string | null;
  /** Redacted. Empty when its text is not listed. */
  text: string;
  items: string[];
  countries: string[];
}

/** `total` counts all that were folded into the mail, and `items` are those that it shows. */
interface Folded<Item> {
  items: Item[];
  total: number;
  unsubscribe: string;
}

/** `site` is this site's origin. */
export type AlertContent = { site: string } & (
  | { template: 'requested_alert'; scan: AlertScan }
  | ({ template: 'threat_alert' } & Folded<AlertScan>)
  | ({ template: 'later_confirmed' } & Folded<Confirmation>)
  | ({ template: 'campaign_alert' } & Folded<AlertCampaign>)
  | { template: 'weekly_report'; week: Week; newCampaigns: number; unsubscribe: string }
);
