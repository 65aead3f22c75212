import { ProblemError } from '@scamsieve/contracts/problems';
import { MOST_LISTED_ITEMS, type Campaign, type CampaignDetail } from '@scamsieve/contracts/reports/moderation';
import type { Sql } from '@scamsieve/platform/database/database';

const SHOWN_REPORTS = 20;

export const CAMPAIGN = `
  id, status, type, scam_kind AS "scamKind", content, reporters, reports, cardinality(grams) > 0 AS "textListable",
  text_listed AND expires_at > now() AS "textListed", created_at AS "createdAt", last_reported_at AS "lastReportedAt",
  CASE WHEN expires_at > now() THEN expires_at END AS "expiresAt"`;

export const REPORT = `
  id, type, content, additional_info AS "additionalInfo", to_char(date_encountered, 'YYYY-MM-DD') AS "dateEncountered",
  created_at AS "createdAt"`;

export const noSuchCampaign = (): ProblemError => new ProblemError('not_found', 'There is no such group of reports.');

export async function readCampaign(sql: Sql, id: string): Promise<CampaignDetail> {
  const [campaign] = await sql.query<Campaign & Pick<CampaignDetail, 'publishedText'>>(
    `SELECT ${CAMPAIGN}, published_text AS "publishedText" FROM reports.campaigns WHERE id = $1`,
    [id],
  );
  if (!campaign) throw noSuchCampaign();
  return {
    ...campaign,
    items: await sql.query(
      `SELECT value, reports, listed_at IS NOT NULL AS listed FROM reports.items WHERE campaign_id = $1
       ORDER BY listed DESC, reports DESC, value LIMIT ${MOST_LISTED_ITEMS}`,
      [id],
    ),
    latestReports: await sql.query(
      `SELECT ${REPORT} FROM reports.reports WHERE campaign_id = $1 ORDER BY created_at DESC LIMIT ${SHOWN_REPORTS}`,
      [id],
    ),
  };
}
