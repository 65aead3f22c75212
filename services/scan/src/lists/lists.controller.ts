import { Controller } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import {
  CHANGE_OPERATOR_ENTRY,
  FIND_LISTING,
  LIST_OPERATOR_ENTRIES,
  READ_JUDGED_SCAN,
} from '@scamsieve/contracts/lists/operations';
import type { ReplyOf, RequestOf } from '@scamsieve/contracts/messages';
import { fieldProblem, ProblemError } from '@scamsieve/contracts/problems';
import type { JudgedScan } from '@scamsieve/contracts/reports/feedback';
import { refang } from '@scamsieve/engine/links/refang';
import { toListable } from '@scamsieve/engine/lists/listable';
import { hostOf } from '@scamsieve/engine/lists/values';
import { assess } from '@scamsieve/engine/verdict/assess';
import { Database } from '@scamsieve/platform/database/database';
import { audit } from '@scamsieve/platform/events/audit';
import { Outbox } from '@scamsieve/platform/events/outbox';
import type { HandlerContext } from '@scamsieve/platform/requests/envelope';
import { isRepeat } from '@scamsieve/platform/requests/repeats';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { lockLists, type Listing } from './listing-rows.ts';
import { ThreatLists } from './threat-lists.ts';

export const REFUSALS = {
  unreadable: 'This is neither a link nor a phone number with its country code.',
  protected: 'This is a public suffix, an official domain, a whole shared host or a helpline. Name one page instead.',
};

const pathOf = ({ value }: Listing): string => value.slice(hostOf(value).length);

@Controller()
export class ListsController {
  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
    private readonly lists: ThreatLists,
  ) {}

  @Handles(LIST_OPERATOR_ENTRIES)
  async list(
    @Payload() { list, search = '', limit, offset }: RequestOf<typeof LIST_OPERATOR_ENTRIES>,
  ): Promise<object> {
    const items = await this.database.query(
      `SELECT value, source AS list, coalesce(note, '') AS note, listed_at AS "addedAt" FROM scan.listings
       WHERE source = ANY ($1) AND strpos(lower(concat(value, ' ', note) COLLATE "default"), lower($2)) > 0
       ORDER BY position DESC LIMIT $3 OFFSET $4`,
      [list ? [list] : ['block', 'allow'], refang(search).text, limit, offset],
    );
    return { items };
  }

  @Handles(CHANGE_OPERATOR_ENTRY)
  change(
    @Payload() { adminId, target, list, note }: RequestOf<typeof CHANGE_OPERATOR_ENTRY>,
    @Ctx() context: HandlerContext,
  ): Promise<object> {
    const { value = target, refusal } = toListable(target);
    // What a later release protects can still be taken off.
    if (refusal && list !== 'none') throw fieldProblem('target', 'not_listable', REFUSALS[refusal]);
    return this.database.transaction(async (sql) => {
      if (await isRepeat(sql, 'scan', context)) return { value };
      await lockLists(sql);
      await sql.query("DELETE FROM scan.listings WHERE source IN ('block', 'allow') AND value = $1", [
        value.replaceAll('\0', ''),
      ]);
      if (list !== 'none')
        await sql.query('INSERT INTO scan.listings (source, value, note) VALUES ($1, $2, $3)', [list, value, note]);
      const action = { block: 'listing.blocked', allow: 'listing.allowed', none: 'listing.removed' }[list];
      await audit(this.outbox, sql, { adminId, action, target: refusal ? '' : value });
      return { value };
    });
  }

  /** The value is what an appeal would clear: the widest listing, but only on the host that was asked about. */
  @Handles(FIND_LISTING)
  async find(@Payload() { target, country }: RequestOf<typeof FIND_LISTING>): Promise<ReplyOf<typeof FIND_LISTING>> {
    const judged = await this.lists.judge(assess({ content: target, country }, undefined).subjects);
    const listed = judged.find(({ against }) => against.length > 0);
    if (!listed)
      throw fieldProblem('target', 'not_listed', 'This is on none of our lists. Enter it just as it was scanned.');
    const [path = ''] = listed.against.map(pathOf).sort((a, b) => a.length - b.length);
    const names = listed.against.map(({ list, feedName }) => feedName ?? (list === 'block' ? 'operator' : 'community'));
    return { value: hostOf(listed.value) + path, listedBy: [...new Set(names)] };
  }

  @Handles(READ_JUDGED_SCAN)
  async read(@Payload() { scanId, userId }: RequestOf<typeof READ_JUDGED_SCAN>): Promise<JudgedScan> {
    const [scan] = await this.database.query<JudgedScan>(
      `SELECT content_type AS "contentType", risk_level AS "riskLevel", excerpt AS content, engine_version AS "engineVersion"
       FROM scan.scans WHERE id = $1 AND (user_id IS NULL OR user_id = $2)`,
      [scanId, userId],
    );
    if (!scan) throw new ProblemError('not_found', 'This server holds no scan with this id.');
    return scan;
  }
}
