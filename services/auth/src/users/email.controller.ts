import { Controller } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import type { Actor } from '@scamsieve/contracts/auth/callers';
import { CHANGE_EMAIL, SEND_VERIFICATION, VERIFY_EMAIL } from '@scamsieve/contracts/auth/operations';
import type { RequestOf } from '@scamsieve/contracts/messages';
import { fieldProblem, ProblemError } from '@scamsieve/contracts/problems';
import type { HandlerContext } from '@scamsieve/platform/requests/envelope';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { Policy } from '../access/policy.ts';
import { noteNewEmail } from '../billing/customer-emails.ts';
import { MailedLinks, useLink } from '../mail/mailed-links.ts';
import { Notices } from '../mail/notices.ts';
import { PasswordChecks } from '../passwords/password-checks.ts';
import { Attempts, DAY } from '../requests/attempts.ts';
import { Writes } from '../requests/writes.ts';
import { lockActor } from '../sessions/session-rows.ts';
import { changeAccount } from './accounts.ts';

const UNIQUE_VIOLATION = '23505';

export const emailTaken = (): ProblemError =>
  fieldProblem('email', 'email_taken', 'An account with this email address already exists.');

@Controller()
export class EmailController {
  constructor(
    private readonly writes: Writes,
    private readonly attempts: Attempts,
    private readonly checks: PasswordChecks,
    private readonly links: MailedLinks,
    private readonly notices: Notices,
    private readonly policy: Policy,
  ) {}

  @Handles(SEND_VERIFICATION)
  sendVerification(@Payload() actor: Actor, @Ctx() context: HandlerContext): Promise<object> {
    return this.writes.once(context, async (sql) => {
      const account = await lockActor(sql, actor);
      const refusal =
        !account.emailVerified && (await this.links.mail(sql, account, 'verify_email', account.email, actor.origin));
      if (refusal) throw refusal;
      return {};
    });
  }

  /** Whether the new address has an account is told only to whoever reads its mail. */
  @Handles(CHANGE_EMAIL)
  async change(@Payload() command: RequestOf<typeof CHANGE_EMAIL>, @Ctx() context: HandlerContext): Promise<object> {
    const { email, origin } = command;
    if ((await this.checks.confirm(command)).email === email) throw emailTaken();
    return this.writes.once(context, async (sql) => {
      const account = await lockActor(sql, command);
      await this.attempts.spend(sql, [{ of: ['change-email', account.id], most: 10, seconds: DAY }]);
      await sql.query(
        "DELETE FROM auth.mailed_links WHERE user_id = $1 AND purpose = 'confirm_new_email' AND email <> $2",
        [account.id, email],
      );
      const refusal = await this.links.mail(sql, account, 'confirm_new_email', email, origin);
      if (refusal) throw refusal;
      return {};
    });
  }

  @Handles(VERIFY_EMAIL)
  verify(@Payload() command: RequestOf<typeof VERIFY_EMAIL>, @Ctx() context: HandlerContext): Promise<object> {
    return this.writes.once(context, async (sql) => {
      const { account, email } = await useLink(sql, command.token, ['verify_email', 'confirm_new_email']);
      // Otherwise a stranger could register a colleague's address, and be made an admin by one careless click.
      if (this.policy.isAdminAddress(email) && !this.checks.isOwnersDevice(account, command)) {
        throw new ProblemError(
          'sign_in_required',
          'Sign in to this account in this browser, then open the link again.',
        );
      }
      await changeAccount(sql, account.id, { email, emailVerified: true }).catch((error: { code?: string }) => {
        throw error.code === UNIQUE_VIOLATION ? emailTaken() : (error as Error);
      });
      if (email !== account.email) {
        await noteNewEmail(sql, account.id);
        await sql.query('DELETE FROM auth.mailed_links WHERE user_id = $1', [account.id]);
        await this.notices.tell(sql, account, {
          template: 'email_changed',
          link: `${command.origin}/profile`,
          newEmail: email,
        });
      }
      return {};
    });
  }
}
