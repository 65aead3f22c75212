import { Controller } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import type { Actor } from '@scamsieve/contracts/auth/callers';
import { USER_DELETED } from '@scamsieve/contracts/auth/events';
import { DELETE_ACCOUNT, EXPORT_ACCOUNT, READ_USER, UPDATE_PROFILE } from '@scamsieve/contracts/auth/operations';
import type { User } from '@scamsieve/contracts/auth/user';
import type { RequestOf } from '@scamsieve/contracts/messages';
import { Database } from '@scamsieve/platform/database/database';
import { Outbox } from '@scamsieve/platform/events/outbox';
import type { HandlerContext } from '@scamsieve/platform/requests/envelope';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { Policy } from '../access/policy.ts';
import { listApiKeys } from '../api-keys/api-keys.controller.ts';
import { checkCustomer } from '../billing/customers.ts';
import { listSubscriptions } from '../billing/subscriptions.ts';
import { Devices } from '../devices/devices.ts';
import { Factors } from '../factors/factors.ts';
import { exportFamily } from '../family/dashboard.ts';
import { lockPlace } from '../family/places.ts';
import { Ties } from '../family/ties.ts';
import { listIdentities } from '../oidc/identities.ts';
import { PasswordChecks } from '../passwords/password-checks.ts';
import { exportReferral } from '../referrals/referrals.ts';
import { Writes } from '../requests/writes.ts';
import { listSessions, lockActor } from '../sessions/session-rows.ts';
import { changeAccount, noteAccessChange, readAccount } from './accounts.ts';

@Controller()
export class ProfileController {
  constructor(
    private readonly database: Database,
    private readonly writes: Writes,
    private readonly outbox: Outbox,
    private readonly policy: Policy,
    private readonly checks: PasswordChecks,
    private readonly devices: Devices,
    private readonly factors: Factors,
    private readonly ties: Ties,
  ) {}

  @Handles(READ_USER)
  async read(@Payload() { userId }: Actor): Promise<User> {
    return this.policy.describe(await readAccount(this.database, userId));
  }

  @Handles(UPDATE_PROFILE)
  update(@Payload() command: RequestOf<typeof UPDATE_PROFILE>, @Ctx() context: HandlerContext): Promise<User> {
    const { language, country, timeZone, emailAlerts, threatLevel, emailOptIn } = command;
    const fullName = command.fullName === '' ? null : command.fullName;
    return this.writes.once(context, async (sql) => {
      const { id } = await lockActor(sql, command);
      const values = { fullName, language, country, timeZone, emailAlerts, threatLevel, emailOptIn };
      return this.policy.describe(await changeAccount(sql, id, values));
    });
  }

  /** All that this service holds about the user, but the secrets themselves. */
  @Handles(EXPORT_ACCOUNT)
  async export(@Payload() actor: Actor): Promise<object> {
    return {
      user: await this.read(actor),
      sessions: await listSessions(this.database, actor),
      apiKeys: await listApiKeys(this.database, actor.userId),
      devices: (await this.devices.list(this.database, actor.userId)).items,
      secondFactors: await this.factors.export(this.database, actor.userId),
      identities: await listIdentities(this.database, actor.userId),
      referral: await exportReferral(this.database, actor.userId),
      family: await exportFamily(this.database, actor.userId),
      subscriptions: await listSubscriptions(this.database, actor.userId),
    };
  }

  @Handles(DELETE_ACCOUNT)
  async delete(@Payload() command: RequestOf<typeof DELETE_ACCOUNT>, @Ctx() context: HandlerContext): Promise<object> {
    await this.checks.confirm(command);
    return this.writes.once(context, async (sql) => {
      const place = await lockPlace(sql, command);
      const { id: userId, accessVersion } = place.account;
      await this.ties.leaveForGood(sql, place, command.origin);
      await checkCustomer(sql, userId);
      await sql.query('DELETE FROM auth.users WHERE id = $1', [userId]);
      await noteAccessChange(sql, userId);
      const { requestId } = context;
      await this.outbox.add(sql, USER_DELETED, [
        { key: userId, version: accessVersion + 1, requestId, data: { userId } },
      ]);
      return {};
    });
  }
}
