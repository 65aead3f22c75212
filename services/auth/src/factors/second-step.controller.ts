import { Controller } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import type { FactorList } from '@scamsieve/contracts/auth/factors';
import type { OpenSession } from '@scamsieve/contracts/auth/operations';
import {
  CHALLENGE_SECOND_STEP,
  READ_SECOND_STEP,
  VERIFY_SECOND_STEP,
} from '@scamsieve/contracts/auth/sign-in-operations';
import type { ReplyOf, RequestOf } from '@scamsieve/contracts/messages';
import { Database } from '@scamsieve/platform/database/database';
import type { HandlerContext } from '@scamsieve/platform/requests/envelope';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { Notices } from '../mail/notices.ts';
import { Writes } from '../requests/writes.ts';
import { Sessions } from '../sessions/sessions.ts';
import { SignIns } from '../sessions/sign-ins.ts';
import { CodeChecks } from './code-checks.ts';
import { Factors, type StoredFactor } from './factors.ts';
import { PhoneCodes } from './phone-codes.ts';

const isVerified = (factor: StoredFactor): boolean => factor.isVerified;

/** Completes a sign-in whose first step is done. */
@Controller()
export class SecondStepController {
  constructor(
    private readonly database: Database,
    private readonly writes: Writes,
    private readonly signIns: SignIns,
    private readonly sessions: Sessions,
    private readonly factors: Factors,
    private readonly codes: CodeChecks,
    private readonly phoneCodes: PhoneCodes,
    private readonly notices: Notices,
  ) {}

  @Handles(READ_SECOND_STEP)
  async read(@Payload() { pendingToken }: RequestOf<typeof READ_SECOND_STEP>): Promise<FactorList> {
    const { id } = await this.signIns.resume(this.database, pendingToken);
    const list = await this.factors.list(this.database, id);
    return { ...list, items: list.items.filter(({ status }) => status === 'verified') };
  }

  @Handles(CHALLENGE_SECOND_STEP)
  challenge(
    @Payload() { pendingToken, factorId }: RequestOf<typeof CHALLENGE_SECOND_STEP>,
    @Ctx() context: HandlerContext,
  ): Promise<ReplyOf<typeof CHALLENGE_SECOND_STEP>> {
    return this.writes.once(context, async (sql) => {
      const account = await this.signIns.resume(sql, pendingToken);
      return this.phoneCodes.send(sql, account, await this.factors.find(sql, account.id, factorId, isVerified));
    });
  }

  @Handles(VERIFY_SECOND_STEP)
  async verify(
    @Payload() command: RequestOf<typeof VERIFY_SECOND_STEP>,
    @Ctx() context: HandlerContext,
  ): Promise<OpenSession> {
    const { pendingToken, factorId, origin } = command;
    await this.codes.guess(await this.signIns.resume(this.database, pendingToken), command);
    return this.writes.once(context, async (sql) => {
      const account = await this.signIns.resume(sql, pendingToken);
      if (factorId) await this.factors.find(sql, account.id, factorId, isVerified);
      await this.codes.use(sql, account, command);
      if (!factorId) await this.notices.warn(sql, account, 'recovery_code_used', origin);
      return this.sessions.open(sql, account, command);
    });
  }
}
