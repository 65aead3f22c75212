import { Controller } from '@nestjs/common';
import { Payload } from '@nestjs/microservices';
import type { RequestOf } from '@scamsieve/contracts/messages';
import { fieldProblem, ProblemError } from '@scamsieve/contracts/problems';
import {
  BAR_NICKNAME,
  JOIN_LEADERBOARD,
  LEAVE_LEADERBOARD,
  READ_LEADERBOARD,
  READ_SCORE,
} from '@scamsieve/contracts/score/operations';
import { levelOf } from '@scamsieve/contracts/score/rules';
import type { Leader, Leaderboard, Nickname, Score } from '@scamsieve/contracts/score/score';
import { Database } from '@scamsieve/platform/database/database';
import { audit } from '@scamsieve/platform/events/audit';
import { Outbox } from '@scamsieve/platform/events/outbox';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { ScoreKeeper } from './score-keeper.ts';
import { newStanding, STANDINGS, toScore, type Standing } from './standings.ts';

const TOP = 5;
const BARRED_DAYS = 30;

const LEADERS = `
  SELECT nickname AS username, score, (user_id = $1) IS TRUE AS "isCurrentUser", (
    SELECT count(*)::integer + 1 FROM scan.scores
    WHERE nickname IS NOT NULL AND (score, blocked_threats) > (shown.score, shown.blocked_threats)
  ) AS rank
  FROM (
    (SELECT * FROM scan.scores WHERE nickname IS NOT NULL ORDER BY score DESC, blocked_threats DESC, user_id DESC LIMIT ${TOP})
    UNION SELECT * FROM scan.scores WHERE user_id = $1 AND nickname IS NOT NULL
  ) AS shown ORDER BY score DESC, blocked_threats DESC, user_id DESC`;

const JOIN = `
  INSERT INTO scan.scores AS scores (user_id, nickname, nickname_key) VALUES ($1, $2, $3)
  ON CONFLICT (user_id) DO UPDATE SET nickname = $2, nickname_key = $3 WHERE (scores.barred_until > now()) IS NOT TRUE
  RETURNING nickname`;

const BAR = `
  WITH barred AS (
    UPDATE scan.scores SET nickname = NULL, nickname_key = NULL, barred_until = now() + interval '${BARRED_DAYS} days'
    WHERE nickname_key = $1 RETURNING user_id
  ) SELECT user_id AS "userId" FROM barred`;

/** Names that differ only in case, width or separators are one name. */
const keyOf = (nickname: string): string => nickname.normalize('NFKC').toLowerCase().replace(/[ _-]/gu, '');

function nameConflict(error: unknown): never {
  if ((error as { code?: string }).code !== '23505') throw error;
  throw fieldProblem('nickname', 'nickname_taken', 'Someone else has this nickname.');
}

@Controller()
export class ScoresController {
  constructor(
    private readonly database: Database,
    private readonly keeper: ScoreKeeper,
    private readonly outbox: Outbox,
  ) {}

  @Handles(READ_SCORE)
  async score(@Payload() { userId }: RequestOf<typeof READ_SCORE>): Promise<Score> {
    await this.keeper.catchUp(userId);
    const [standing] = await this.database.query<Standing>(`${STANDINGS} WHERE user_id = $1`, [userId]);
    return toScore(standing ?? newStanding(userId), Date.now());
  }

  @Handles(READ_LEADERBOARD)
  async leaders(@Payload() { userId }: RequestOf<typeof READ_LEADERBOARD>): Promise<Leaderboard> {
    if (userId) await this.keeper.catchUp(userId);
    const leaders = await this.database.query<Omit<Leader, 'level'>>(LEADERS, [userId]);
    return { items: leaders.map((leader) => ({ ...leader, level: levelOf(leader.score) })) };
  }

  @Handles(JOIN_LEADERBOARD)
  async join(@Payload() { userId, nickname }: RequestOf<typeof JOIN_LEADERBOARD>): Promise<Nickname> {
    const [joined] = await this.database.query<Nickname>(JOIN, [userId, nickname, keyOf(nickname)]).catch(nameConflict);
    if (joined) return joined;
    throw new ProblemError(
      'nickname_barred',
      `An admin removed your nickname. You can join again after ${BARRED_DAYS} days.`,
    );
  }

  @Handles(LEAVE_LEADERBOARD)
  async leave(@Payload() { userId }: RequestOf<typeof LEAVE_LEADERBOARD>): Promise<object> {
    await this.database.query('UPDATE scan.scores SET nickname = NULL, nickname_key = NULL WHERE user_id = $1', [
      userId,
    ]);
    return {};
  }

  @Handles(BAR_NICKNAME)
  bar(@Payload() { adminId, nickname }: RequestOf<typeof BAR_NICKNAME>): Promise<object> {
    return this.database.transaction(async (sql) => {
      const [barred] = await sql.query<{ userId: string }>(BAR, [keyOf(nickname)]);
      if (barred) await audit(this.outbox, sql, { adminId, action: 'user.nickname_removed', target: barred.userId });
      return {};
    });
  }
}
