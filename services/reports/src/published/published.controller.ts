import { Controller } from '@nestjs/common';
import { Payload } from '@nestjs/microservices';
import { defang } from '@scamsieve/contracts/lists/listings';
import type { RequestOf } from '@scamsieve/contracts/messages';
import { LIST_PUBLIC_ENTRIES, READ_EXPORT_VERSION, READ_LISTED_ITEMS } from '@scamsieve/contracts/reports/operations';
import type { PublicEntry } from '@scamsieve/contracts/reports/report';
import { Database } from '@scamsieve/platform/database/database';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { holds, toSearch } from '../searching.ts';

const EXPORT_PAGE_ROWS = 1000;
/** The exports have them all. */
const SHOWN_ITEMS = 20;

const TEXT = "CASE WHEN text_listed THEN coalesce(published_text, content) ELSE '' END";
const LISTED = 'FROM reports.items WHERE campaign_id = id AND listed_at IS NOT NULL';

const ENTRIES = `
  SELECT id, type, scam_kind AS "scamKind", ${TEXT} AS content, confirmed_at AS "createdAt", expires_at AS "expiresAt",
    ARRAY (SELECT value ${LISTED} ORDER BY ${holds('$2', 'value')} DESC, value LIMIT ${SHOWN_ITEMS}) AS items
  FROM reports.campaigns
  WHERE expires_at > now() AND ($1::text IS NULL OR type = $1)
    AND (${holds('$2', TEXT)} OR EXISTS (SELECT ${LISTED} AND ${holds('$2', 'value')}))
  ORDER BY confirmed_at DESC, id LIMIT $3 OFFSET $4`;

const ITEMS = `
  SELECT DISTINCT ON (value) value, type, listed_at AS "listedAt", expires_at AS "expiresAt"
  FROM reports.items JOIN reports.campaigns ON campaign_id = id
  WHERE value > $1 AND listed_at IS NOT NULL AND expires_at > now()
  ORDER BY value, expires_at DESC LIMIT ${EXPORT_PAGE_ROWS}`;

const VERSION = `
  SELECT md5(coalesce(string_agg(id || '.' || version, ' ' ORDER BY id), '')) AS version
  FROM reports.campaigns WHERE expires_at > now()`;

/** What the public may see: only what a moderator has listed, and only until it expires. */
@Controller()
export class PublishedController {
  constructor(private readonly database: Database) {}

  @Handles(LIST_PUBLIC_ENTRIES)
  async list(@Payload() { type, search, limit, offset }: RequestOf<typeof LIST_PUBLIC_ENTRIES>): Promise<object> {
    const entries = await this.database.query<PublicEntry>(ENTRIES, [type, toSearch(search), limit, offset]);
    return { items: entries.map((entry) => ({ ...entry, items: entry.items.map(defang) })) };
  }

  @Handles(READ_LISTED_ITEMS)
  async readItems(@Payload() { after }: RequestOf<typeof READ_LISTED_ITEMS>): Promise<object> {
    return { items: await this.database.query(ITEMS, [after]) };
  }

  @Handles(READ_EXPORT_VERSION)
  async readVersion(): Promise<object | undefined> {
    return (await this.database.query<object>(VERSION))[0];
  }
}
