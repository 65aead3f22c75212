import { Controller } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import { FAMILY_MEMORY_DAYS } from '@scamsieve/contracts/family/family';
import { ANSWER_QUESTION, ASK_GUARDIAN, WITHDRAW_QUESTION } from '@scamsieve/contracts/family/operations';
import type { RequestOf } from '@scamsieve/contracts/messages';
import { ProblemError } from '@scamsieve/contracts/problems';
import type { HandlerContext } from '@scamsieve/platform/requests/envelope';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { Notices } from '../mail/notices.ts';
import { Attempts, DAY } from '../requests/attempts.ts';
import { Writes } from '../requests/writes.ts';
import { readAccount } from '../users/accounts.ts';
import { familyLink, lockPlace, nameOf, planRequired } from './places.ts';

const QUESTIONS_A_DAY = 20;
const ANSWERS_A_DAY = 100;

const ASK = `
  INSERT INTO auth.family_questions (user_id, scan_id, guardian_id, scan, note, expires_at)
  VALUES ($1, $2, $3, $4, $5, now() + interval '${FAMILY_MEMORY_DAYS} days')
  ON CONFLICT (user_id, scan_id) DO UPDATE SET
    (scan, note, answer, answer_note, asked_at, expires_at) = ($4, $5, NULL, NULL, now(), excluded.expires_at)`;

const IS_WAITING = `
  SELECT FROM auth.family_questions WHERE user_id = $1 AND scan_id = $2 AND answer IS NULL AND expires_at > now()`;

const ANSWER = `
  WITH answered AS (
    UPDATE auth.family_questions SET answer = $3, answer_note = $4
    WHERE id = $1 AND guardian_id = $2 AND expires_at > now() RETURNING user_id AS "askerId"
  ) SELECT * FROM answered`;

const missing = (): ProblemError => new ProblemError('not_found', 'This question has expired or was withdrawn.');

/** "Ask my guardian". The result is read on the dashboard: the mails only say that it is there. */
@Controller()
export class QuestionsController {
  constructor(
    private readonly writes: Writes,
    private readonly attempts: Attempts,
    private readonly notices: Notices,
  ) {}

  /** Asking again while the question waits changes it, and sends no second mail. */
  @Handles(ASK_GUARDIAN)
  ask(@Payload() command: RequestOf<typeof ASK_GUARDIAN>, @Ctx() context: HandlerContext): Promise<object> {
    const { userId, scanId, scan, note, origin } = command;
    return this.writes.once(context, async (sql) => {
      const { account, guardianId, isActive } = await lockPlace(sql, command);
      if (!guardianId) throw new ProblemError('no_guardian', 'Choose a guardian first.');
      if (!isActive) throw planRequired();
      const isWaiting = (await sql.query(IS_WAITING, [userId, scanId])).length > 0;
      await sql.query(ASK, [userId, scanId, guardianId, JSON.stringify(scan), note]);
      if (isWaiting) return {};
      await this.attempts.spend(sql, [{ of: ['ask-guardian', userId], most: QUESTIONS_A_DAY, seconds: DAY }]);
      const guardian = await readAccount(sql, guardianId);
      const link = familyLink(origin);
      await this.notices.sendUncounted(sql, guardian, guardian.email, {
        template: 'guardian_asked',
        link,
        name: nameOf(account),
      });
      return {};
    });
  }

  /** A guardian may think again, and the asker is told each time. */
  @Handles(ANSWER_QUESTION)
  answer(@Payload() command: RequestOf<typeof ANSWER_QUESTION>, @Ctx() context: HandlerContext): Promise<object> {
    const { id, userId, answer, note, origin } = command;
    return this.writes.once(context, async (sql) => {
      const { account } = await lockPlace(sql, command);
      const [question] = await sql.query<{ askerId: string }>(ANSWER, [id, userId, answer, note]);
      if (!question) throw missing();
      await this.attempts.spend(sql, [{ of: ['answer-question', userId], most: ANSWERS_A_DAY, seconds: DAY }]);
      const asker = await readAccount(sql, question.askerId);
      const link = familyLink(origin);
      await this.notices.sendUncounted(sql, asker, asker.email, {
        template: 'guardian_answered',
        link,
        name: nameOf(account),
        answer,
      });
      return {};
    });
  }

  @Handles(WITHDRAW_QUESTION)
  withdraw(@Payload() command: RequestOf<typeof WITHDRAW_QUESTION>, @Ctx() context: HandlerContext): Promise<object> {
    return this.writes.once(context, async (sql) => {
      await lockPlace(sql, command);
      const withdrawn = await sql.query(
        'WITH withdrawn AS (DELETE FROM auth.family_questions WHERE id = $1 AND user_id = $2 RETURNING id) SELECT FROM withdrawn',
        [command.id, command.userId],
      );
      if (withdrawn.length === 0) throw missing();
      return {};
    });
  }
}
