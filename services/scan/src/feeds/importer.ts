import type { FeedImport } from '@scamsieve/contracts/lists/feeds';
import type { LinkModel } from '@scamsieve/engine/links/model/link-model';
import type { Database } from '@scamsieve/platform/database/database';
import { sweep } from '@scamsieve/platform/database/sweep';
import type { Log } from '@scamsieve/platform/log';
import { randomUUID } from 'node:crypto';
import type { GuardedHttp } from '../lookups/guarded-http.ts';
import { ImportFault } from './fault.ts';
import { FEED, urlOf, type StoredFeed } from './feed-rows.ts';
import { ImportRun } from './import-run.ts';
import { download, readUpload, type Source } from './sources.ts';

const LEASE = "interval '1 minute'";
const CHECK_IN_MS = 1000;
const LONGEST_RUN_MS = 30 * 60_000;
const RETRY_MINUTES = 30;

const CLAIM = `
  WITH claimed AS (
    UPDATE scan.feeds SET run_id = $2, leased_until = now() + ${LEASE}
    WHERE id = $1 AND due_at <= now() AND leased_until < now() RETURNING ${FEED}
  ) SELECT * FROM claimed`;

const RENEW = `
  WITH renewed AS (UPDATE scan.feeds SET leased_until = now() + ${LEASE} WHERE run_id = $1 AND revision = $2 RETURNING 1)
  SELECT FROM renewed`;

const RELEASE = `
  UPDATE scan.feeds SET run_id = NULL, leased_until = CASE WHEN revision = $2 THEN now() + $3::interval ELSE now() END
  WHERE run_id = $1`;

const FINISH = `
  UPDATE scan.feeds SET
    last_import = $3, etag = $4, upload_id = NULL, accept_shrinking = false, due_at = now() + make_interval(mins => $5),
    refreshed_at = CASE WHEN $3::jsonb ->> 'fault' IS NULL THEN now() ELSE refreshed_at END,
    entries = (SELECT count(*) FROM scan.listings WHERE source = 'feed:' || feeds.id)
  WHERE run_id = $1 AND revision = $2`;

/** Does what is due for a feed. A lease keeps other replicas off it, and a run that breaks off leaves it due. */
export class Importer {
  private readonly stopping = new AbortController();

  constructor(
    private readonly database: Database,
    private readonly http: GuardedHttp,
    private readonly model: LinkModel | undefined,
    private readonly log: Log,
  ) {}

  stop(): void {
    this.stopping.abort();
  }

  async run(id: string): Promise<void> {
    const runId = randomUUID();
    const [feed] = await this.database.query<StoredFeed>(CLAIM, [id, runId]);
    if (!feed) return;
    const run = new ImportRun(this.database, feed, runId, this.checkInFor(runId, feed));
    let pause = '0';
    try {
      await (feed.deleted ? this.delete(feed, run) : this.import(feed, runId, run));
    } catch (error) {
      // A fault of our own must not have the feed downloaded again and again.
      if (!this.stopping.signal.aborted) pause = '5 minutes';
      throw error;
    } finally {
      await this.database.query(RELEASE, [runId, feed.revision, pause]);
    }
    await this.tidy();
  }

  private async import(feed: StoredFeed, runId: string, run: ImportRun): Promise<void> {
    const ended = new AbortController();
    const abort = (): void => ended.abort();
    const timer = setTimeout(abort, LONGEST_RUN_MS);
    this.stopping.signal.addEventListener('abort', abort, { signal: ended.signal });
    let { etag } = feed;
    let fault: ImportFault | undefined;
    try {
      const source = await this.open(feed, ended.signal);
      if (source.chunks) await run.read(source.chunks, this.model).then(() => run.apply());
      etag = source.etag ?? null;
    } catch (error) {
      if (!(error instanceof ImportFault) || this.stopping.signal.aborted) throw error;
      fault = error;
    } finally {
      clearTimeout(timer);
      abort();
    }
    const outcome: FeedImport = {
      ...run.tally,
      finishedAt: new Date().toISOString(),
      fault: fault?.fault ?? null,
      httpStatus: fault?.httpStatus,
    };
    // An upload begins no downloads.
    const minutes = feed.uploadId ? null : Math.min(feed.everyMinutes, fault ? RETRY_MINUTES : Infinity);
    await this.database.query(FINISH, [runId, feed.revision, JSON.stringify(outcome), etag, minutes]);
    const { firstBadLines, ...figures } = outcome;
    this.log[fault ? 'warn' : 'info']({ feed: feed.id, ...figures }, fault ? 'Feed not imported' : 'Feed imported');
  }

  private async open(feed: StoredFeed, signal: AbortSignal): Promise<Source> {
    if (feed.uploadId) return { chunks: readUpload(this.database, feed.uploadId) };
    const url = urlOf(feed);
    if (!url) throw new ImportFault('unreachable');
    return download(this.http, url, feed.etag, signal);
  }

  private async delete({ id, revision }: StoredFeed, run: ImportRun): Promise<void> {
    await run.removeOthers();
    await this.database.query('DELETE FROM scan.feeds WHERE id = $1 AND revision = $2', [id, revision]);
  }

  private checkInFor(runId: string, { revision }: StoredFeed): () => Promise<void> {
    let checkedAt = Date.now();
    return async () => {
      this.stopping.signal.throwIfAborted();
      if (Date.now() - checkedAt < CHECK_IN_MS) return;
      checkedAt = Date.now();
      const renewed = await this.database.query(RENEW, [runId, revision]);
      if (renewed.length === 0) throw new Error('The feed was changed during its import, which starts again.');
    };
  }

  /** Also clears up after runs and uploads that broke off. */
  private async tidy(): Promise<void> {
    await sweep(
      this.database,
      'scan.feed_rows',
      'run_id NOT IN (SELECT run_id FROM scan.feeds WHERE run_id IS NOT NULL)',
    );
    await sweep(
      this.database,
      'scan.feed_pieces',
      "created_at < now() - interval '1 hour' AND upload_id NOT IN (SELECT upload_id FROM scan.feeds WHERE upload_id IS NOT NULL)",
    );
  }
}
