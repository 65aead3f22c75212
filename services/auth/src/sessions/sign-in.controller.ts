import { Controller, Inject } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import { LOG_IN, READ_OPTIONS, REGISTER, type OpenSession, type SignIn } from '@scamsieve/contracts/auth/operations';
import type { ReplyOf, RequestOf } from '@scamsieve/contracts/messages';
import type { HandlerContext } from '@scamsieve/platform/requests/envelope';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { PhoneCodes } from '../factors/phone-codes.ts';
import { MailedLinks } from '../mail/mailed-links.ts';
import { Providers } from '../oidc/providers.ts';
import { hashPassword } from '../passwords/hashing.ts';
import { invalidCredentials, PasswordChecks } from '../passwords/password-checks.ts';
import { requireStrong } from '../passwords/strength.ts';
import { Writes } from '../requests/writes.ts';
import { billingMode, hasLocalInbox, SETTINGS, type AuthSettings } from '../settings.ts';
import { lockAccount } from '../users/accounts.ts';
import { emailTaken } from '../users/email.controller.ts';
import { Sessions } from './sessions.ts';
import { SignIns } from './sign-ins.ts';

@Controller()
export class SignInController {
  constructor(
    private readonly writes: Writes,
    private readonly signIns: SignIns,
    private readonly sessions: Sessions,
    private readonly checks: PasswordChecks,
    private readonly links: MailedLinks,
    private readonly providers: Providers,
    private readonly phoneCodes: PhoneCodes,
    @Inject(SETTINGS) private readonly settings: AuthSettings,
  ) {}

  @Handles(READ_OPTIONS)
  options(): ReplyOf<typeof READ_OPTIONS> {
    return {
      providers: this.providers.list(),
      phoneCodes: this.phoneCodes.areOffered,
      billing: billingMode(this.settings),
      localInbox: hasLocalInbox(this.settings),
    };
  }

  @Handles(REGISTER)
  async register(@Payload() command: RequestOf<typeof REGISTER>, @Ctx() context: HandlerContext): Promise<OpenSession> {
    const { email, password, fullName, language, country, timeZone, origin } = command;
    requireStrong(password, command);
    const values = {
      email,
      fullName: fullName || null,
      language,
      country,
      timeZone,
      passwordHash: await hashPassword(password),
    };
    return this.writes.once(context, async (sql) => {
      const account = await this.signIns.signUp(sql, values, command);
      if (!account) throw emailTaken();
      await this.links.mail(sql, account, 'verify_email', email, origin);
      return this.sessions.open(sql, account, command);
    });
  }

  @Handles(LOG_IN)
  async logIn(@Payload() command: RequestOf<typeof LOG_IN>, @Ctx() context: HandlerContext): Promise<SignIn> {
    const { id, passwordHash } = await this.checks.identify(command.email, command.password, command);
    return this.writes.once(context, async (sql) => {
      const account = await lockAccount(sql, id);
      // It may have been reset while it was being checked.
      if (account.passwordHash !== passwordHash) throw invalidCredentials();
      return this.signIns.begin(sql, account, command);
    });
  }
}
