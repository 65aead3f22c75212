import { Controller, Inject } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import { GRANT } from '@scamsieve/contracts/auth/operations';
import type { User } from '@scamsieve/contracts/auth/user';
import type { RequestOf } from '@scamsieve/contracts/messages';
import { ProblemError } from '@scamsieve/contracts/problems';
import type { Log } from '@scamsieve/platform/log';
import type { HandlerContext } from '@scamsieve/platform/requests/envelope';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { Policy } from '../access/policy.ts';
import { Writes } from '../requests/writes.ts';
import { lockActor } from '../sessions/session-rows.ts';
import { LOG } from '../settings.ts';
import { grant } from './grants.ts';

@Controller()
export class AdminController {
  constructor(
    private readonly writes: Writes,
    private readonly policy: Policy,
    @Inject(LOG) private readonly log: Log,
  ) {}

  @Handles(GRANT)
  async grant(@Payload() command: RequestOf<typeof GRANT>, @Ctx() context: HandlerContext): Promise<User> {
    const user = await this.writes.once(context, async (sql) => {
      // Asked again here, or an admin could undo their own removal before the gateways hear of it.
      const { admin } = this.policy.rightsOf(await lockActor(sql, command));
      if (!admin) throw new ProblemError('admin_required', 'You need admin privileges to do this.');
      return this.policy.describe(await grant(sql, command));
    });
    const { userId: adminId, isAdmin, plan } = command;
    this.log.info({ requestId: context.requestId, adminId, userId: user.id, isAdmin, plan }, 'Granted');
    return user;
  }
}
