import { Controller } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import { CHOOSE_GUARDIAN, REMOVE_GUARDIAN, STOP_GUARDING } from '@scamsieve/contracts/family/operations';
import type { RequestOf } from '@scamsieve/contracts/messages';
import { fieldProblem, ProblemError } from '@scamsieve/contracts/problems';
import type { HandlerContext } from '@scamsieve/platform/requests/envelope';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { PasswordChecks } from '../passwords/password-checks.ts';
import { Writes } from '../requests/writes.ts';
import { readAccount } from '../users/accounts.ts';
import { lockPlace, planRequired, readPlace } from './places.ts';
import { Ties } from './ties.ts';

/** A scammer who has reached someone's screen would first cut off their guardian, so that takes the password. */
@Controller()
export class GuardiansController {
  constructor(
    private readonly writes: Writes,
    private readonly checks: PasswordChecks,
    private readonly ties: Ties,
  ) {}

  @Handles(CHOOSE_GUARDIAN)
  async choose(@Payload() command: RequestOf<typeof CHOOSE_GUARDIAN>, @Ctx() context: HandlerContext): Promise<object> {
    const { userId, guardianId: chosenId, origin } = command;
    await this.checks.confirm(command);
    return this.writes.once(context, async (sql) => {
      const { account, ownerId, memberIds, isActive, guardianId } = await lockPlace(sql, command);
      if (chosenId === userId || ![ownerId, ...memberIds].includes(chosenId))
        throw fieldProblem('guardianId', 'not_found', 'A guardian must be someone else in your family.');
      if (!isActive) throw planRequired();
      if (chosenId !== guardianId) await this.ties.setGuardian(sql, account, await readAccount(sql, chosenId), origin);
      return {};
    });
  }

  @Handles(REMOVE_GUARDIAN)
  async remove(@Payload() command: RequestOf<typeof REMOVE_GUARDIAN>, @Ctx() context: HandlerContext): Promise<object> {
    await this.checks.confirm(command);
    return this.writes.once(context, async (sql) => {
      const { account, guardianId } = await lockPlace(sql, command);
      if (guardianId) await this.ties.setGuardian(sql, account, null, command.origin);
      return {};
    });
  }

  /** Nobody has to be a guardian. */
  @Handles(STOP_GUARDING)
  stop(@Payload() command: RequestOf<typeof STOP_GUARDING>, @Ctx() context: HandlerContext): Promise<object> {
    return this.writes.once(context, async (sql) => {
      await lockPlace(sql, command);
      if ((await readPlace(sql, command.id)).guardianId !== command.userId)
        throw new ProblemError('not_found', "You are not this person's guardian.");
      await this.ties.setGuardian(sql, await readAccount(sql, command.id), null, command.origin);
      return {};
    });
  }
}
