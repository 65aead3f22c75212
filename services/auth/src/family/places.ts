import type { Actor } from '@scamsieve/contracts/auth/callers';
import { ProblemError } from '@scamsieve/contracts/problems';
import type { Sql } from '@scamsieve/platform/database/database';
import { unavailable } from '@scamsieve/platform/requests/envelope';
import { lockActor } from '../sessions/session-rows.ts';
import type { Account } from '../users/accounts.ts';
import { isActive, ownerOf } from './plan-terms.ts';

/** Where a user stands. Someone who is in no family is the owner of an empty one. */
export interface Place {
  ownerId: string;
  /** All but the owner. */
  memberIds: string[];
  isActive: boolean;
  guardianId: string | null;
  sharesWarnings: boolean;
}

const PLACE = `
  SELECT ${ownerOf('$1::uuid')} AS "ownerId", ${isActive('$1')} AS "isActive",
    ARRAY (SELECT user_id::text FROM auth.family_members WHERE owner_id = ${ownerOf('$1')} ORDER BY joined_at) AS "memberIds",
    guardian_id AS "guardianId", sharing_since IS NOT NULL AS "sharesWarnings"
  FROM (SELECT) one LEFT JOIN auth.family_choices ON user_id = $1`;

export const nameOf = ({ fullName, email }: Account): string => fullName ?? email;
export const familyLink = (origin: string): string => `${origin}/family`;

export const planRequired = (): ProblemError =>
  new ProblemError('family_plan_required', "This needs the owner's Family plan to be in force.");

export async function readPlace(sql: Sql, userId: string): Promise<Place> {
  return (await sql.query<Place>(PLACE, [userId]))[0] as Place;
}

/** A family is locked through its owner's account, and before any other account in it. */
export async function lockOwner(transaction: Sql, ownerId: string): Promise<void> {
  await transaction.query('SELECT FROM auth.users WHERE id = $1 FOR NO KEY UPDATE', [ownerId]);
}

/** Locks the caller's family, and then their account. */
export async function lockPlace(transaction: Sql, actor: Actor): Promise<Place & { account: Account }> {
  const { ownerId } = await readPlace(transaction, actor.userId);
  await lockOwner(transaction, ownerId);
  const account = await lockActor(transaction, actor);
  const place = await readPlace(transaction, actor.userId);
  // They joined or left during the wait, so the wrong family is locked. The gateway sends the request again.
  if (place.ownerId !== ownerId) throw unavailable();
  return { ...place, account };
}
