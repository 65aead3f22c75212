import { Controller } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import type { Visitor } from '@scamsieve/contracts/auth/callers';
import { foldEmail, isEmail, MAX_NAME_LENGTH } from '@scamsieve/contracts/auth/fields';
import type { SignIn } from '@scamsieve/contracts/auth/operations';
import { BEGIN_OIDC, FINISH_OIDC } from '@scamsieve/contracts/auth/sign-in-operations';
import { tidyName } from '@scamsieve/contracts/fields';
import type { ReplyOf, RequestOf } from '@scamsieve/contracts/messages';
import { ProblemError } from '@scamsieve/contracts/problems';
import type { Sql } from '@scamsieve/platform/database/database';
import type { HandlerContext } from '@scamsieve/platform/requests/envelope';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { Writes } from '../requests/writes.ts';
import { Secrets } from '../secrets.ts';
import { SignIns } from '../sessions/sign-ins.ts';
import { findByEmail, lockAccount, type NewAccount } from '../users/accounts.ts';
import { emailTaken } from '../users/email.controller.ts';
import { findOwner, linkIdentity } from './identities.ts';
import { Providers, type Flow, type Identity } from './providers.ts';

type Locale = Pick<NewAccount, 'language' | 'country' | 'timeZone'>;

@Controller()
export class OidcController {
  constructor(
    private readonly providers: Providers,
    private readonly writes: Writes,
    private readonly signIns: SignIns,
    private readonly secrets: Secrets,
  ) {}

  @Handles(BEGIN_OIDC)
  async begin(@Payload() command: RequestOf<typeof BEGIN_OIDC>): Promise<ReplyOf<typeof BEGIN_OIDC>> {
    const { provider, origin, language, country, timeZone } = command;
    const { url, flow } = await this.providers.begin(provider, origin);
    const sealed = this.secrets.seal(`oidc.${provider}`, { flow, locale: { language, country, timeZone } });
    return { url, flowToken: sealed.toString('base64url') };
  }

  @Handles(FINISH_OIDC)
  async finish(@Payload() command: RequestOf<typeof FINISH_OIDC>, @Ctx() context: HandlerContext): Promise<SignIn> {
    const sealed = Buffer.from(command.flowToken, 'base64url');
    const begun = this.secrets.open(`oidc.${command.provider}`, sealed) as { flow: Flow; locale: Locale } | undefined;
    if (!begun) throw new ProblemError('sign_in_required', 'This sign-in has expired. Please start again.');
    // A provider takes each code once.
    await this.writes.refuseRepeats(context);
    const identity = await this.providers.finish(begun.flow, command.query);
    return this.writes.once(context, async (sql) => {
      const userId = (await findOwner(sql, identity)) ?? (await this.link(sql, identity, begun.locale, command));
      return this.signIns.begin(sql, await lockAccount(sql, userId), command);
    });
  }

  /** A first sign-in joins an account only if the provider and this site have both verified the address. */
  private async link(sql: Sql, identity: Identity, locale: Locale, visitor: Visitor): Promise<string> {
    const email = identity.email?.replace(/[A-Z]/gu, (letter) => letter.toLowerCase()) ?? '';
    // A look-alike that folds into another's address is not that address.
    if (!isEmail(email) || email !== foldEmail(email)) {
      throw new ProblemError('email_not_verified', 'The provider has not verified your email address.');
    }
    const fullName = tidyName(identity.name?.slice(0, MAX_NAME_LENGTH) ?? '') || null;
    const account =
      (await findByEmail(sql, email)) ??
      (await this.signIns.signUp(sql, { ...locale, email, emailVerified: true, fullName }, visitor));
    if (!account?.emailVerified) throw emailTaken();
    await linkIdentity(sql, account.id, identity);
    return account.id;
  }
}
