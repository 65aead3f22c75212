import { Controller, Inject } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import type { ReplyOf, RequestOf } from '@scamsieve/contracts/messages';
import { ProblemError } from '@scamsieve/contracts/problems';
import {
  CREATE_SHARE,
  LIST_SHARES,
  PREVIEW_SHARE,
  READ_SHARE,
  REVOKE_SHARE,
} from '@scamsieve/contracts/shares/operations';
import type { Share, SharePreview } from '@scamsieve/contracts/shares/share';
import { Database } from '@scamsieve/platform/database/database';
import type { RequestContext } from '@scamsieve/platform/requests/envelope';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { counterPrefixOf, type Allowance } from '../quota/allowances.ts';
import { lockUsage, saveUsage } from '../quota/counters.ts';
import { SETTINGS, type ScanSettings } from '../settings.ts';
import { SharePreviews } from './share-previews.ts';

const DAY_MS = 86_400_000;

const FIELDS = 'id, content_type AS type, content, result, scanned_at AS timestamp, expires_at AS "expiresAt"';
const LIVE = `SELECT ${FIELDS} FROM scan.shares WHERE expires_at > now()`;
const IS_THEIRS = '(user_id = $1 OR guest_id = $2)';
const INSERT = `
  INSERT INTO scan.shares (user_id, guest_id, scan_id, result, id, content_type, content, scanned_at, expires_at)
  VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`;

const missing = (): ProblemError =>
  new ProblemError('not_found', 'This share does not exist, has expired or was revoked.');

/** Guests are counted by network, because a cookie is easily thrown away. */
function dailyAllowance(userId: string | undefined, network: string, limit: number, now: number): Allowance {
  const day = Math.floor(now / DAY_MS);
  const expiresAt = (day + 1) * DAY_MS;
  const retryAfter = Math.ceil((expiresAt - now) / 1000);
  return {
    key: `${userId ? counterPrefixOf(userId) : `network:${network}:`}shares:${day}`,
    limit,
    expiresAt,
    refuse: () => new ProblemError('too_many_attempts', `The limit is ${limit} shares a day.`, { retryAfter }),
  };
}

@Controller()
export class SharesController {
  constructor(
    private readonly database: Database,
    private readonly previews: SharePreviews,
    @Inject(SETTINGS) private readonly settings: ScanSettings,
  ) {}

  @Handles(PREVIEW_SHARE)
  preview(@Payload() request: RequestOf<typeof PREVIEW_SHARE>, @Ctx() context: RequestContext): Promise<SharePreview> {
    return this.previews.of(request, context.deadline, true);
  }

  /** Sharing the same result again gives the same link. */
  @Handles(CREATE_SHARE)
  async create(@Payload() request: RequestOf<typeof CREATE_SHARE>, @Ctx() context: RequestContext): Promise<Share> {
    const { id, scanId, userId, guestId, network } = request;
    const preview = await this.previews.of(request, context.deadline, true);
    const { type, content, result, timestamp, expiresAt } = preview;
    const identity = [userId, userId ? null : guestId, scanId, JSON.stringify(result)];
    const allowances = [dailyAllowance(userId, network, this.settings.SHARE_DAILY_LIMIT, Date.now())];
    return this.database.transaction(async (sql) => {
      const usage = await lockUsage(sql, allowances);
      const [earlier] = await sql.query<Share>(`${LIVE} AND ${IS_THEIRS} AND scan_id = $3 AND result = $4`, identity);
      if (earlier) return earlier;
      const refusal = usage.charge(allowances);
      if (refusal) throw refusal;
      await saveUsage(sql, usage);
      await sql.query(INSERT, [...identity, id, type, content, timestamp, expiresAt]);
      return { id, ...preview };
    });
  }

  @Handles(READ_SHARE)
  async read(@Payload() { id }: RequestOf<typeof READ_SHARE>): Promise<Share> {
    const [share] = await this.database.query<Share>(`${LIVE} AND id = $1`, [id]);
    if (!share) throw missing();
    return share;
  }

  @Handles(LIST_SHARES)
  async list(@Payload() request: RequestOf<typeof LIST_SHARES>): Promise<ReplyOf<typeof LIST_SHARES>> {
    const { userId, guestId, search = '', limit, offset } = request;
    const items = await this.database.query<Share>(
      `${LIVE} AND ${IS_THEIRS} AND strpos(lower(id || ' ' || content), lower($3)) > 0
       ORDER BY created_at DESC, id LIMIT $4 OFFSET $5`,
      [userId, guestId, search, limit, offset],
    );
    return { items };
  }

  @Handles(REVOKE_SHARE)
  async revoke(@Payload() { userId, guestId, id }: RequestOf<typeof REVOKE_SHARE>): Promise<object> {
    const deleted = await this.database.query(
      `WITH deleted AS (DELETE FROM scan.shares WHERE ${IS_THEIRS} AND id = $3 RETURNING 1) SELECT FROM deleted`,
      [userId, guestId, id],
    );
    if (deleted.length === 0) throw missing();
    return {};
  }
}
