import { Injectable } from '@nestjs/common';
import { fieldProblem } from '@scamsieve/contracts/problems';
import { CAMPAIGN_DECIDED } from '@scamsieve/contracts/reports/events';
import type { Decision } from '@scamsieve/contracts/reports/moderation';
import { redactMessage } from '@scamsieve/engine/redact';
import type { Sql } from '@scamsieve/platform/database/database';
import { Outbox } from '@scamsieve/platform/events/outbox';
import type { InferType } from 'yup';

const CONFIRM = `
  UPDATE reports.campaigns SET status = 'confirmed', text_listed = $2 AND cardinality(grams) > 0, scam_kind = $3,
    published_text = coalesce($4, published_text), expires_at = now() + make_interval(days => $5),
    confirmed_at = CASE WHEN expires_at > now() THEN confirmed_at ELSE now() END
  WHERE id = $1`;

const ADVANCE = `
  WITH advanced AS (
    UPDATE reports.campaigns SET version = version + 1, expires_at = CASE WHEN text_listed OR $2 THEN expires_at END
    WHERE id = $1 RETURNING *
  )
  SELECT version, CASE WHEN text_listed THEN grams ELSE '{}' END AS fingerprint, length, scam_kind AS "scamKind",
    coalesce(expires_at, now()) AS "expiresAt",
    CASE WHEN expires_at > now() THEN json_build_object(
      'scamType', type, 'countries', countries, 'confirmedAt', confirmed_at,
      'text', CASE WHEN text_listed THEN coalesce(published_text, content) ELSE '' END
    ) END AS published
  FROM advanced`;

interface Advanced {
  version: number;
  fingerprint: number[];
  length: number;
  scamKind: string | null;
  expiresAt: Date;
  published: InferType<typeof CAMPAIGN_DECIDED.data>['published'] | null;
}

/** Changes what campaigns list, and tells the scan and notifications services. The campaigns must be locked. */
@Injectable()
export class Decisions {
  constructor(private readonly outbox: Outbox) {}

  async confirm(sql: Sql, id: string, { items, listText, scamKind, publishedText, days }: Decision): Promise<void> {
    const known = await sql.query('SELECT FROM reports.items WHERE campaign_id = $1 AND value = ANY ($2)', [id, items]);
    if (known.length < new Set(items).size)
      throw fieldProblem('items', 'not_listable', 'Only the items of this group can be listed.');
    await sql.query(
      'UPDATE reports.items SET listed_at = CASE WHEN value = ANY ($2) THEN coalesce(listed_at, now()) END WHERE campaign_id = $1',
      [id, items],
    );
    await sql.query(CONFIRM, [id, listText, scamKind, publishedText && redactMessage(publishedText), days]);
    await this.announce(sql, id);
  }

  async reject(sql: Sql, id: string): Promise<void> {
    await sql.query('UPDATE reports.items SET listed_at = NULL WHERE campaign_id = $1', [id]);
    await sql.query("UPDATE reports.campaigns SET status = 'rejected', text_listed = false WHERE id = $1", [id]);
    await this.announce(sql, id);
  }

  /** Takes a value, and whatever lies under it, off every campaign. */
  async unlist(sql: Sql, value: string): Promise<void> {
    const changed = await sql.query<{ id: string }>(
      `WITH changed AS (
         UPDATE reports.items SET listed_at = NULL WHERE listed_at IS NOT NULL
           AND (starts_with(value || '/', $1 || '/') OR right(split_part(value, '/', 1), length($1) + 1) = '.' || $1)
         RETURNING campaign_id
       ) SELECT DISTINCT campaign_id AS id FROM changed`,
      [value],
    );
    for (const { id } of changed) await this.announce(sql, id);
  }

  private async announce(sql: Sql, id: string): Promise<void> {
    const listed = await sql.query<{ value: string; listedAt: Date }>(
      'SELECT value, listed_at AS "listedAt" FROM reports.items WHERE campaign_id = $1 AND listed_at IS NOT NULL',
      [id],
    );
    const [campaign] = await sql.query<Advanced>(ADVANCE, [id, listed.length > 0]);
    if (!campaign) return;
    const { version, fingerprint, length, scamKind, expiresAt } = campaign;
    const items = listed.map(({ value, listedAt }) => ({ value, listedAt: listedAt.toISOString() }));
    const data = { items, fingerprint, length, scamKind: scamKind ?? undefined, expiresAt: expiresAt.toISOString() };
    const published = campaign.published ?? undefined;
    await this.outbox.add(sql, CAMPAIGN_DECIDED, [{ key: id, version, data: { ...data, published } }]);
  }
}
