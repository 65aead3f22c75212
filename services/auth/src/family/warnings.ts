import { FAMILY_MEMORY_DAYS, type Warning } from '@scamsieve/contracts/family/family';
import { THREAT_DETECTED } from '@scamsieve/contracts/scan/events';
import type { Database, Sql } from '@scamsieve/platform/database/database';
import type { EventHandler } from '@scamsieve/platform/events/event-consumer';
import type { Outbox } from '@scamsieve/platform/events/outbox';
import type { Log } from '@scamsieve/platform/log';
import { Recurring } from '@scamsieve/platform/process/recurring';
import type { Notices } from '../mail/notices.ts';
import type { AuthSettings } from '../settings.ts';
import { readAccount } from '../users/accounts.ts';
import { familyLink, nameOf } from './places.ts';
import { isActive } from './plan-terms.ts';

/** While warnings wait for a quiet time to end. */
const POLL_MS = 2000;
/** Otherwise a warning wakes the mailing, and this only makes up for a replica that died. */
const IDLE_MS = 30_000;
const LISTED_IN_A_MAIL = 10;

const WITH_CHOICES = 'SELECT user_id AS id FROM auth.family_choices WHERE user_id = ANY ($1)';

// An event can come late, so what counts is what was agreed when the scan was made, and still is.
// The row is locked so that a change of mind cannot slip between the reading and the writing.
const RECORD = `
  WITH agreed AS (
    SELECT guardian_id IS NOT NULL AND guardian_since <= $4 AS for_guardian, coalesce(sharing_since <= $4, false) AS for_family
    FROM auth.family_choices WHERE user_id = $1 FOR SHARE
  )
  INSERT INTO auth.family_warnings (user_id, scan_id, scam_kind, met_at, for_guardian, for_family, expires_at)
  SELECT $1, $2, $3, $4, for_guardian, for_family, $4 + interval '${FAMILY_MEMORY_DAYS} days' FROM agreed
  WHERE (for_guardian OR for_family) AND ${isActive('$1')}
  ON CONFLICT DO NOTHING RETURNING for_guardian`;

const UNMAILED = 'SELECT user_id FROM auth.family_warnings WHERE for_guardian AND NOT is_mailed';

const IS_DUE = `guardian_id IS NOT NULL AND quiet_until <= now() AND user_id IN (${UNMAILED})`;

const CLAIM = `
  WITH claimed AS (
    UPDATE auth.family_choices SET quiet_until = now() + make_interval(secs => $1)
    WHERE user_id = (SELECT user_id FROM auth.family_choices WHERE ${IS_DUE} LIMIT 1 FOR UPDATE SKIP LOCKED)
    RETURNING user_id AS "wardId", guardian_id AS "guardianId", origin
  ) SELECT * FROM claimed`;

const TAKE = `
  WITH taken AS (
    UPDATE auth.family_warnings SET is_mailed = true WHERE user_id = $1 AND for_guardian AND NOT is_mailed
    RETURNING scam_kind, met_at
  )
  SELECT count(*)::integer, to_json(ARRAY (
    SELECT json_build_object('scamKind', scam_kind, 'at', met_at) FROM taken ORDER BY met_at DESC LIMIT ${LISTED_IN_A_MAIL}
  )) AS warnings FROM taken`;

type Claim = Record<'wardId' | 'guardianId' | 'origin', string>;

/** Tells a guardian of a high-risk scam at once. What follows within the quiet time is folded into one later mail. */
export class GuardianWarnings {
  private readonly mailing: Recurring;
  private hasNews = false;

  readonly onThreatDetected: EventHandler<typeof THREAT_DETECTED> = {
    type: THREAT_DETECTED,
    // Every high scan of the whole site comes by here, and few are a family's.
    select: async (events) => {
      const userIds = events.flatMap(({ data }) => data.userId ?? []);
      const found = userIds.length > 0 ? await this.database.query<{ id: string }>(WITH_CHOICES, [userIds]) : [];
      return events.filter(({ data }) => found.some(({ id }) => id === data.userId));
    },
    handle: async ({ occurredAt, data: { userId, scanId, scamKind } }, transaction) => {
      const recorded = await transaction.query(RECORD, [userId, scanId, scamKind, occurredAt]);
      if (recorded.length > 0) this.hasNews = true;
    },
    afterCommit: () => {
      if (this.hasNews) this.mailing.runSoon();
      this.hasNews = false;
    },
  };

  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
    private readonly notices: Notices,
    private readonly settings: AuthSettings,
    log: Log,
  ) {
    this.mailing = new Recurring('Warning guardians', POLL_MS, () => this.mailDue(), log);
  }

  stop(): Promise<void> {
    return this.mailing.stop();
  }

  /** Resolves with the pause before the next look. */
  private async mailDue(): Promise<number> {
    if ((await this.database.query(`${UNMAILED} LIMIT 1`)).length === 0) return IDLE_MS;
    if (!(await this.database.transaction((sql) => this.mailOne(sql)))) return POLL_MS;
    this.outbox.publishSoon();
    return 0;
  }

  private async mailOne(sql: Sql): Promise<boolean> {
    const { GUARDIAN_QUIET_SECONDS, PUBLIC_URL } = this.settings;
    const [claim] = await sql.query<Claim>(CLAIM, [GUARDIAN_QUIET_SECONDS]);
    if (!claim) return false;
    const [taken] = await sql.query<{ count: number; warnings: Warning[] }>(TAKE, [claim.wardId]);
    if (!taken?.count) return true;
    const guardian = await readAccount(sql, claim.guardianId);
    await this.notices.sendUncounted(sql, guardian, guardian.email, {
      template: 'guardian_warning',
      link: familyLink(new URL(PUBLIC_URL ?? claim.origin).origin),
      name: nameOf(await readAccount(sql, claim.wardId)),
      ...taken,
    });
    return true;
  }
}
