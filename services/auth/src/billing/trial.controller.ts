import { Controller } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import type { User } from '@scamsieve/contracts/auth/user';
import { START_TRIAL } from '@scamsieve/contracts/billing/operations';
import { TRIAL_DAYS } from '@scamsieve/contracts/billing/plans';
import type { RequestOf } from '@scamsieve/contracts/messages';
import { ProblemError } from '@scamsieve/contracts/problems';
import type { HandlerContext } from '@scamsieve/platform/requests/envelope';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { Policy } from '../access/policy.ts';
import { Notices } from '../mail/notices.ts';
import { DAY } from '../requests/attempts.ts';
import { Writes } from '../requests/writes.ts';
import { lockActor } from '../sessions/session-rows.ts';
import { changeAccount } from '../users/accounts.ts';

@Controller()
export class TrialController {
  constructor(
    private readonly writes: Writes,
    private readonly policy: Policy,
    private readonly notices: Notices,
  ) {}

  @Handles(START_TRIAL)
  start(@Payload() command: RequestOf<typeof START_TRIAL>, @Ctx() context: HandlerContext): Promise<User> {
    return this.writes.once(context, async (sql) => {
      const account = await lockActor(sql, command);
      if (!account.emailVerified)
        throw new ProblemError('email_not_verified', 'Verify your email address to start the trial.');
      if (account.trialEndsAt) throw new ProblemError('trial_unavailable', 'This account has had its trial.');
      if (this.policy.describe(account).role === 'premium')
        throw new ProblemError('trial_unavailable', 'This account already has a paid plan.');
      const trialEndsAt = new Date(Date.now() + TRIAL_DAYS * DAY * 1000);
      const link = `${command.origin}/profile`;
      await this.notices.tell(sql, account, { template: 'trial_started', link, endsAt: trialEndsAt.toISOString() });
      return this.policy.describe(
        await changeAccount(sql, account.id, { trialEndsAt, emailOptIn: command.emailOptIn }),
      );
    });
  }
}
