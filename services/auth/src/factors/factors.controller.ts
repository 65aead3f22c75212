import { Controller } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import type { Actor } from '@scamsieve/contracts/auth/callers';
import type { EnrolledFactor, FactorList, RecoveryCodes } from '@scamsieve/contracts/auth/factors';
import {
  CHALLENGE_FACTOR,
  ENROL_FACTOR,
  LIST_FACTORS,
  REMOVE_FACTOR,
  RENEW_RECOVERY_CODES,
  VERIFY_FACTOR,
} from '@scamsieve/contracts/auth/sign-in-operations';
import type { ReplyOf, RequestOf } from '@scamsieve/contracts/messages';
import { ProblemError } from '@scamsieve/contracts/problems';
import { Database } from '@scamsieve/platform/database/database';
import type { HandlerContext } from '@scamsieve/platform/requests/envelope';
import { Handles } from '@scamsieve/platform/requests/request-server';
import QRCode from 'qrcode';
import { readBranding } from '../branding/branding.ts';
import { Notices } from '../mail/notices.ts';
import { PasswordChecks } from '../passwords/password-checks.ts';
import { Writes } from '../requests/writes.ts';
import { endOtherSessions, lockActor } from '../sessions/session-rows.ts';
import { noteAccessChange, readAccount } from '../users/accounts.ts';
import { CodeChecks } from './code-checks.ts';
import { newTotp } from './codes.ts';
import { describeFactor, Factors } from './factors.ts';
import { PhoneCodes, readMobileNumber } from './phone-codes.ts';
import { dropRecoveryCodes, renewRecoveryCodes } from './recovery-codes.ts';

const MOST_FACTORS = 5;

@Controller()
export class FactorsController {
  constructor(
    private readonly database: Database,
    private readonly writes: Writes,
    private readonly factors: Factors,
    private readonly passwords: PasswordChecks,
    private readonly codes: CodeChecks,
    private readonly phoneCodes: PhoneCodes,
    private readonly notices: Notices,
  ) {}

  @Handles(LIST_FACTORS)
  list(@Payload() { userId }: Actor): Promise<FactorList> {
    return this.factors.list(this.database, userId);
  }

  @Handles(ENROL_FACTOR)
  async enrol(
    @Payload() command: RequestOf<typeof ENROL_FACTOR>,
    @Ctx() context: HandlerContext,
  ): Promise<EnrolledFactor> {
    const { type, name = '', phone } = command;
    const { id, email, emailVerified, country } = await this.passwords.confirm(command);
    // A stranger who had registered the address could otherwise keep its owner out for good.
    if (!emailVerified) throw new ProblemError('email_not_verified', 'Please verify your email address first.');
    if (type === 'phone') this.phoneCodes.requireOffered();
    const app = type === 'totp' ? newTotp((await readBranding(this.database)).name, email) : undefined;
    const totp = app ? { ...app, qrCode: await QRCode.toDataURL(app.uri, { scale: 6 }) } : null;
    const secret = totp?.secret ?? readMobileNumber(phone, country);
    return this.writes.once(context, async (sql) => {
      await lockActor(sql, command);
      if ((await this.factors.of(sql, id)).filter(({ isVerified }) => isVerified).length >= MOST_FACTORS) {
        throw new ProblemError('limit_reached', `An account can have ${MOST_FACTORS} second factors.`);
      }
      return { ...describeFactor(await this.factors.add(sql, id, { type, name, secret })), totp };
    });
  }

  @Handles(CHALLENGE_FACTOR)
  challenge(
    @Payload() command: RequestOf<typeof CHALLENGE_FACTOR>,
    @Ctx() context: HandlerContext,
  ): Promise<ReplyOf<typeof CHALLENGE_FACTOR>> {
    return this.writes.once(context, async (sql) => {
      const account = await lockActor(sql, command);
      return this.phoneCodes.send(sql, account, await this.factors.find(sql, account.id, command.id));
    });
  }

  @Handles(VERIFY_FACTOR)
  async verify(
    @Payload() command: RequestOf<typeof VERIFY_FACTOR>,
    @Ctx() context: HandlerContext,
  ): Promise<RecoveryCodes> {
    const typed = { factorId: command.id, code: command.code };
    await this.codes.guess(await readAccount(this.database, command.userId), typed);
    return this.writes.once(context, async (sql) => {
      const account = await lockActor(sql, command);
      const { isVerified } = await this.factors.find(sql, account.id, command.id);
      await this.codes.use(sql, account, typed);
      if (!isVerified) await this.notices.warn(sql, account, 'factor_added', command.origin);
      if (account.hasSecondFactor) return { recoveryCodes: [] };
      // From here on, every session of this account has passed a second step.
      await endOtherSessions(sql, command);
      await noteAccessChange(sql, account.id);
      return { recoveryCodes: await renewRecoveryCodes(sql, account.id) };
    });
  }

  @Handles(REMOVE_FACTOR)
  async remove(@Payload() command: RequestOf<typeof REMOVE_FACTOR>, @Ctx() context: HandlerContext): Promise<object> {
    const { id, userId, origin } = command;
    const { isVerified } = await this.factors.find(this.database, userId, id);
    if (isVerified) await this.passwords.confirm(command);
    return this.writes.once(context, async (sql) => {
      await lockActor(sql, command);
      await sql.query('DELETE FROM auth.factors WHERE id = $1 AND (expires_at IS NULL) = $2', [id, isVerified]);
      const account = await readAccount(sql, userId);
      if (!account.hasSecondFactor) await dropRecoveryCodes(sql, userId);
      await noteAccessChange(sql, userId);
      if (isVerified) await this.notices.warn(sql, account, 'factor_removed', origin);
      return {};
    });
  }

  @Handles(RENEW_RECOVERY_CODES)
  async renew(
    @Payload() command: RequestOf<typeof RENEW_RECOVERY_CODES>,
    @Ctx() context: HandlerContext,
  ): Promise<RecoveryCodes> {
    await this.passwords.confirm(command);
    return this.writes.once(context, async (sql) => {
      const { id, hasSecondFactor } = await lockActor(sql, command);
      if (!hasSecondFactor) throw new ProblemError('invalid_request', 'Recovery codes come with a second factor.');
      return { recoveryCodes: await renewRecoveryCodes(sql, id) };
    });
  }
}
