import { Controller } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import type { Feed } from '@scamsieve/contracts/lists/feeds';
import {
  CHANGE_FEED,
  DELETE_FEED,
  IMPORT_FEED,
  LIST_FEEDS,
  UPLOAD_FEED_PIECE,
} from '@scamsieve/contracts/lists/operations';
import type { RequestOf } from '@scamsieve/contracts/messages';
import { fieldProblem, ProblemError } from '@scamsieve/contracts/problems';
import { Database, type Sql } from '@scamsieve/platform/database/database';
import { audit } from '@scamsieve/platform/events/audit';
import { Outbox } from '@scamsieve/platform/events/outbox';
import type { HandlerContext } from '@scamsieve/platform/requests/envelope';
import { isRepeat } from '@scamsieve/platform/requests/repeats';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { BUILT_IN_FEEDS } from './catalogue.ts';
import { addFeed, describeFeed, FEED, urlOf, type StoredFeed } from './feed-rows.ts';
import { FeedSchedule } from './feed-schedule.ts';

async function lockFeed(sql: Sql, id: string): Promise<StoredFeed> {
  const [feed] = await sql.query<StoredFeed>(
    `SELECT ${FEED} FROM scan.feeds WHERE id = $1 AND NOT deleted FOR UPDATE`,
    [id],
  );
  if (!feed) throw new ProblemError('not_found', 'There is no such feed, or it is being deleted.');
  return feed;
}

/** Starts its work anew, with these assignments. */
async function restart(sql: Sql, id: string, assignments: string, values: unknown[] = []): Promise<void> {
  await sql.query(
    `UPDATE scan.feeds SET revision = revision + 1, etag = NULL, ${assignments},
       leased_until = CASE WHEN run_id IS NULL THEN '-infinity' ELSE leased_until END WHERE id = $1`,
    [id, ...values],
  );
}

@Controller()
export class FeedsController {
  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
    private readonly schedule: FeedSchedule,
  ) {}

  @Handles(LIST_FEEDS)
  async list(): Promise<{ items: Feed[] }> {
    const feeds = await this.database.query<StoredFeed>(
      `SELECT ${FEED} FROM scan.feeds WHERE NOT deleted ORDER BY array_position($1, id), name`,
      [[...BUILT_IN_FEEDS.keys()]],
    );
    return { items: feeds.map(describeFeed) };
  }

  @Handles(CHANGE_FEED)
  change(
    @Payload() { adminId, id, name, url, enabled, everyMinutes }: RequestOf<typeof CHANGE_FEED>,
    @Ctx() context: HandlerContext,
  ): Promise<Feed> {
    return this.write(id, async (sql) => {
      if (await isRepeat(sql, 'scan', context)) return;
      await addFeed(sql, id);
      const before = await lockFeed(sql, id);
      const after = { ...before, url: url ?? before.url, enabled: enabled ?? before.enabled };
      const hasSource = urlOf(after) !== undefined || after.uploadId !== null;
      if (after.enabled && !hasSource && after.entries === 0) {
        throw fieldProblem('url', 'invalid_request', 'Give this feed an address, or upload a file.');
      }
      await sql.query(
        `UPDATE scan.feeds SET name = $2, url = $3, enabled = $4, every_minutes = $5,
           due_at = least(due_at, CASE WHEN due_at IS NOT NULL THEN now() + make_interval(mins => $5) END) WHERE id = $1`,
        [id, name ?? before.name, after.url, after.enabled, everyMinutes ?? before.everyMinutes],
      );
      if (after.url !== before.url || after.enabled !== before.enabled) {
        await restart(sql, id, 'due_at = CASE WHEN $2 THEN now() END', [after.enabled && hasSource]);
      }
      const detail = { enabled, everyMinutes, addressChanged: after.url !== before.url };
      await audit(this.outbox, sql, { adminId, action: 'feed.changed', target: id, detail });
    });
  }

  @Handles(IMPORT_FEED)
  import(
    @Payload() { adminId, id, acceptShrinking }: RequestOf<typeof IMPORT_FEED>,
    @Ctx() context: HandlerContext,
  ): Promise<Feed> {
    return this.write(id, async (sql) => {
      if (await isRepeat(sql, 'scan', context)) return;
      const feed = await lockFeed(sql, id);
      if (!feed.enabled || !urlOf(feed))
        throw new ProblemError('not_configured', 'Give this feed an address and turn it on first.');
      await restart(sql, id, 'due_at = now(), upload_id = NULL, accept_shrinking = $2', [acceptShrinking]);
      await audit(this.outbox, sql, { adminId, action: 'feed.imported', target: id, detail: { acceptShrinking } });
    });
  }

  @Handles(UPLOAD_FEED_PIECE)
  upload(
    @Payload() { adminId, id, uploadId, position, bytes, isLast }: RequestOf<typeof UPLOAD_FEED_PIECE>,
  ): Promise<Feed> {
    return this.write(id, async (sql) => {
      await addFeed(sql, id);
      const isNew = await sql.query(
        "INSERT INTO scan.feed_pieces VALUES ($1, $2, decode($3, 'base64')) ON CONFLICT DO NOTHING RETURNING 1",
        [uploadId, position, bytes],
      );
      if (!isLast || isNew.length === 0) return;
      await restart(sql, id, 'due_at = now(), enabled = true, upload_id = $2', [uploadId]);
      await audit(this.outbox, sql, { adminId, action: 'feed.uploaded', target: id });
    });
  }

  @Handles(DELETE_FEED)
  async delete(
    @Payload() { adminId, id }: RequestOf<typeof DELETE_FEED>,
    @Ctx() context: HandlerContext,
  ): Promise<object> {
    if (BUILT_IN_FEEDS.has(id)) throw new ProblemError('invalid_request', 'A built-in feed can only be turned off.');
    await this.database.transaction(async (sql) => {
      if (await isRepeat(sql, 'scan', context)) return;
      await lockFeed(sql, id);
      await restart(sql, id, 'due_at = now(), enabled = false, deleted = true');
      await audit(this.outbox, sql, { adminId, action: 'feed.deleted', target: id });
    });
    this.schedule.runSoon();
    return {};
  }

  private async write(id: string, work: (sql: Sql) => Promise<void>): Promise<Feed> {
    const feed = await this.database.transaction((sql) => work(sql).then(() => lockFeed(sql, id)));
    if (feed.importing) this.schedule.runSoon();
    return describeFeed(feed);
  }
}
