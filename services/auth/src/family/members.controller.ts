import { Controller } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import type { Actor } from '@scamsieve/contracts/auth/callers';
import type { Family } from '@scamsieve/contracts/family/family';
import { LEAVE_FAMILY, READ_FAMILY, REMOVE_MEMBER, SET_SHARING } from '@scamsieve/contracts/family/operations';
import type { RequestOf } from '@scamsieve/contracts/messages';
import { ProblemError } from '@scamsieve/contracts/problems';
import type { HandlerContext } from '@scamsieve/platform/requests/envelope';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { Database } from '@scamsieve/platform/database/database';
import { PasswordChecks } from '../passwords/password-checks.ts';
import { Writes } from '../requests/writes.ts';
import { lockAccount } from '../users/accounts.ts';
import { readFamily } from './dashboard.ts';
import { lockPlace } from './places.ts';
import { Ties, withdrawWarnings } from './ties.ts';

const SHARE = `
  INSERT INTO auth.family_choices (user_id, sharing_since) VALUES ($1, CASE WHEN $2 THEN now() END)
  ON CONFLICT (user_id) DO UPDATE SET sharing_since = excluded.sharing_since`;

const noFamily = (): ProblemError => new ProblemError('not_found', 'There is nobody else in your family.');

@Controller()
export class MembersController {
  constructor(
    private readonly database: Database,
    private readonly writes: Writes,
    private readonly checks: PasswordChecks,
    private readonly ties: Ties,
  ) {}

  @Handles(READ_FAMILY)
  read(@Payload() { userId }: Actor): Promise<Family> {
    return readFamily(this.database, userId);
  }

  @Handles(REMOVE_MEMBER)
  remove(@Payload() command: RequestOf<typeof REMOVE_MEMBER>, @Ctx() context: HandlerContext): Promise<object> {
    return this.writes.once(context, async (sql) => {
      const { ownerId, memberIds } = await lockPlace(sql, command);
      if (ownerId !== command.userId || !memberIds.includes(command.id))
        throw new ProblemError('not_found', 'This is no member of a family that you own.');
      await this.ties.remove(sql, await lockAccount(sql, command.id), command.origin);
      return {};
    });
  }

  /** Needs the password, or it would be a way to be rid of a guardian without it. */
  @Handles(LEAVE_FAMILY)
  async leave(@Payload() command: RequestOf<typeof LEAVE_FAMILY>, @Ctx() context: HandlerContext): Promise<object> {
    await this.checks.confirm(command);
    return this.writes.once(context, async (sql) => {
      const place = await lockPlace(sql, command);
      if (place.memberIds.length === 0) throw noFamily();
      await this.ties.leave(sql, place, command.origin);
      return {};
    });
  }

  @Handles(SET_SHARING)
  share(@Payload() command: RequestOf<typeof SET_SHARING>, @Ctx() context: HandlerContext): Promise<object> {
    const { userId, sharesWarnings } = command;
    return this.writes.once(context, async (sql) => {
      const place = await lockPlace(sql, command);
      if (place.sharesWarnings === sharesWarnings) return {};
      if (sharesWarnings && place.memberIds.length === 0) throw noFamily();
      await sql.query(SHARE, [userId, sharesWarnings]);
      if (!sharesWarnings) await withdrawWarnings(sql, userId, 'family');
      return {};
    });
  }
}
