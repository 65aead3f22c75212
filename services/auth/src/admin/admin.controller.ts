import { Controller } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import type { AuditEntry } from '@scamsieve/contracts/admin/audit';
import { LIST_USERS, READ_AUDIT_LOG } from '@scamsieve/contracts/admin/operations';
import type { ManagedUser } from '@scamsieve/contracts/admin/users';
import { GRANT } from '@scamsieve/contracts/auth/operations';
import type { User } from '@scamsieve/contracts/auth/user';
import type { RequestOf } from '@scamsieve/contracts/messages';
import type { Page } from '@scamsieve/contracts/paging';
import { ProblemError } from '@scamsieve/contracts/problems';
import { Database } from '@scamsieve/platform/database/database';
import { audit } from '@scamsieve/platform/events/audit';
import { Outbox } from '@scamsieve/platform/events/outbox';
import type { HandlerContext } from '@scamsieve/platform/requests/envelope';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { Policy } from '../access/policy.ts';
import { Writes } from '../requests/writes.ts';
import { lockActor } from '../sessions/session-rows.ts';
import { ACCOUNT, type Account } from '../users/accounts.ts';
import { readAuditLog } from './audit-log.ts';
import { grant } from './grants.ts';

const USERS = `
  SELECT ${ACCOUNT} FROM auth.users
  WHERE $1::text IS NULL OR strpos(lower(concat_ws(' ', email, full_name, id)), lower($1)) > 0
  ORDER BY created_at DESC, id DESC LIMIT $2 OFFSET $3`;

@Controller()
export class AdminController {
  constructor(
    private readonly database: Database,
    private readonly writes: Writes,
    private readonly outbox: Outbox,
    private readonly policy: Policy,
  ) {}

  @Handles(GRANT)
  grant(@Payload() command: RequestOf<typeof GRANT>, @Ctx() context: HandlerContext): Promise<User> {
    return this.writes.once(context, async (sql) => {
      // Asked again here, or an admin could undo their own removal before the gateways hear of it.
      const { admin } = this.policy.rightsOf(await lockActor(sql, command));
      if (!admin) throw new ProblemError('admin_required', 'You need admin privileges to do this.');
      const account = await grant(sql, command);
      const { userId: adminId, isAdmin, plan } = command;
      await audit(this.outbox, sql, { adminId, action: 'user.granted', target: account.id, detail: { isAdmin, plan } });
      return this.policy.describe(account);
    });
  }

  @Handles(LIST_USERS)
  async users(@Payload() { search, limit, offset }: Page): Promise<{ items: ManagedUser[] }> {
    const accounts = await this.database.query<Account>(USERS, [search, limit, offset]);
    return { items: accounts.map((account) => this.toManagedUser(account)) };
  }

  @Handles(READ_AUDIT_LOG)
  async auditLog(@Payload() page: Page): Promise<{ items: AuditEntry[] }> {
    return { items: await readAuditLog(this.database, page) };
  }

  private toManagedUser(account: Account): ManagedUser {
    const { id, email, emailVerified, fullName, grantedPlan } = account;
    const { isAdmin, adminNeedsSecondFactor, role, plan, createdAt } = this.policy.describe(account);
    const adminByDomain = emailVerified && this.policy.isAdminAddress(email);
    const rights = { isAdmin, adminNeedsSecondFactor, adminByDomain, role, plan, grantedPlan };
    return { id, email, emailVerified, fullName, createdAt, ...rights };
  }
}
