import { Injectable } from '@nestjs/common';
import { isPro, PAID_PLANS } from '@scamsieve/contracts/billing/plans';
import type { Device, DeviceList } from '@scamsieve/contracts/devices/devices';
import { ProblemError } from '@scamsieve/contracts/problems';
import type { Sql } from '@scamsieve/platform/database/database';
import { Policy } from '../access/policy.ts';
import { readAccount, type Account } from '../users/accounts.ts';

type Row = Omit<Device, 'protection'> & { userId: string };

const OWNER = 'SELECT coalesce((SELECT owner_id FROM auth.family_members WHERE user_id = $1), $1) AS id';

const POOL = `
  SELECT id, user_id AS "userId", name, created_at AS "createdAt", seen_at AS "lastSeenAt" FROM auth.devices
  WHERE user_id = ANY (ARRAY (SELECT user_id FROM auth.family_members WHERE owner_id = $1 AND $2) || $1::uuid)
  ORDER BY created_at, id`;

async function ownerIdOf(sql: Sql, userId: string): Promise<string> {
  const [owner] = await sql.query<{ id: string }>(OWNER, [userId]);
  return owner?.id ?? userId;
}

const paysToo = ({ grantedPlan, paidUntil }: Account): boolean =>
  grantedPlan !== null || (paidUntil?.getTime() ?? 0) > Date.now();

/** Counts devices against the plan. The oldest have the places, so nothing need change when a plan does. */
@Injectable()
export class Devices {
  constructor(private readonly policy: Policy) {}

  async list(sql: Sql, userId: string): Promise<DeviceList> {
    const account = await readAccount(sql, userId);
    const ownerId = await ownerIdOf(sql, userId);
    const owner = ownerId === userId ? account : await readAccount(sql, ownerId);
    const isFamily = this.policy.describe(owner).plan === 'family';
    const ownLimit = isPro(this.policy.describe(account).role) ? PAID_PLANS.pro.devices : 0;
    const limit = isFamily ? PAID_PLANS.family.devices : ownLimit;
    const pool = await sql.query<Row>(POOL, [isFamily ? ownerId : userId, isFamily]);
    const own = pool.filter((device) => device.userId === userId);
    // A member who has a plan of their own keeps its places when the family's are taken.
    const kept = isFamily && owner !== account && paysToo(account) ? ownLimit : 0;
    const items = own.map((device, index): Device => {
      const { userId, ...shown } = device;
      const hasPlace = pool.indexOf(device) < limit || index < kept;
      return { ...shown, protection: hasPlace ? 'on' : limit > 0 ? 'over_limit' : 'no_plan' };
    });
    return { items, used: pool.length, limit, canAdd: pool.length < limit || own.length < kept };
  }

  /** Holds the place until the transaction ends, also against the family's other members. */
  async requirePlace(transaction: Sql, userId: string): Promise<void> {
    const ownerId = await ownerIdOf(transaction, userId);
    await transaction.query("SELECT pg_advisory_xact_lock(hashtext('scamsieve.auth.devices'), hashtext($1))", [
      ownerId,
    ]);
    const { limit, canAdd } = await this.list(transaction, userId);
    if (limit === 0) throw new ProblemError('plan_required', 'Automatic protection needs a paid plan or the trial.');
    if (!canAdd) throw new ProblemError('limit_reached', `Your plan covers ${limit} devices. Remove one first.`);
  }
}
