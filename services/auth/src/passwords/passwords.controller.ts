import { Controller } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import { CHANGE_PASSWORD, FORGOT_PASSWORD, RESET_PASSWORD } from '@scamsieve/contracts/auth/operations';
import type { ReplyOf, RequestOf } from '@scamsieve/contracts/messages';
import { Database } from '@scamsieve/platform/database/database';
import type { HandlerContext } from '@scamsieve/platform/requests/envelope';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { setTimeout as sleep } from 'node:timers/promises';
import { findLink, MailedLinks, useLink } from '../mail/mailed-links.ts';
import { Notices } from '../mail/notices.ts';
import { Attempts, HOUR } from '../requests/attempts.ts';
import { Writes } from '../requests/writes.ts';
import { endOtherSessions, lockActor } from '../sessions/session-rows.ts';
import { changeAccount, findByEmail, lockAccount, readAccount, reclaimAccount } from '../users/accounts.ts';
import { hashPassword } from './hashing.ts';
import { PasswordChecks } from './password-checks.ts';
import { requireStrong } from './strength.ts';

/** Longer than mailing a link takes, so that the time does not show who has an account. */
const FORGOT_REPLY_MS = 250;

@Controller()
export class PasswordsController {
  constructor(
    private readonly database: Database,
    private readonly writes: Writes,
    private readonly attempts: Attempts,
    private readonly checks: PasswordChecks,
    private readonly links: MailedLinks,
    private readonly notices: Notices,
  ) {}

  @Handles(FORGOT_PASSWORD)
  forgot(
    @Payload() { email, network, origin }: RequestOf<typeof FORGOT_PASSWORD>,
    @Ctx() context: HandlerContext,
  ): Promise<object> {
    const mailed = this.writes.once(context, async (sql) => {
      await this.attempts.spend(sql, [{ of: ['forgot', network], most: 60, seconds: HOUR }]);
      const account = await findByEmail(sql, email);
      // Past the cap, the owner already has links that work.
      if (account) await this.links.mail(sql, await lockAccount(sql, account.id), 'reset_password', email, origin);
      return {};
    });
    return Promise.all([mailed, sleep(FORGOT_REPLY_MS)]).then(([reply]) => reply);
  }

  @Handles(RESET_PASSWORD)
  async reset(
    @Payload() { token, password, origin }: RequestOf<typeof RESET_PASSWORD>,
    @Ctx() context: HandlerContext,
  ): Promise<ReplyOf<typeof RESET_PASSWORD>> {
    const { userId } = await findLink(this.database, token, ['reset_password']);
    requireStrong(password, await readAccount(this.database, userId));
    const passwordHash = await hashPassword(password);
    return this.writes.once(context, async (sql) => {
      const { account } = await useLink(sql, token, ['reset_password']);
      const changed = await reclaimAccount(sql, account, passwordHash);
      await this.notices.warn(sql, changed, 'password_changed', origin);
      return { deviceToken: this.checks.deviceTokenFor(changed) };
    });
  }

  @Handles(CHANGE_PASSWORD)
  async change(
    @Payload() command: RequestOf<typeof CHANGE_PASSWORD>,
    @Ctx() context: HandlerContext,
  ): Promise<ReplyOf<typeof CHANGE_PASSWORD>> {
    requireStrong(command.password, await this.checks.confirm(command));
    const passwordHash = await hashPassword(command.password);
    return this.writes.once(context, async (sql) => {
      const { id } = await lockActor(sql, command);
      await endOtherSessions(sql, command);
      await sql.query("DELETE FROM auth.mailed_links WHERE user_id = $1 AND purpose <> 'verify_email'", [id]);
      const changed = await changeAccount(sql, id, { passwordHash });
      await this.notices.warn(sql, changed, 'password_changed', command.origin);
      return { deviceToken: this.checks.deviceTokenFor(changed) };
    });
  }
}
