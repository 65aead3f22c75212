import { Injectable } from '@nestjs/common';
import type { Sql } from '@scamsieve/platform/database/database';
import { Notices } from '../mail/notices.ts';
import { noteAccessChange, readAccount, type Account } from '../users/accounts.ts';
import { familyLink, nameOf, type Place } from './places.ts';

const SET_GUARDIAN = `
  INSERT INTO auth.family_choices (user_id, guardian_id, guardian_since, origin) VALUES ($1, $2, now(), $3)
  ON CONFLICT (user_id) DO UPDATE SET (guardian_id, guardian_since, origin, quiet_until) = ($2, now(), $3, '-infinity')`;

/** Takes a user's warnings from one of their two audiences. What neither may see is not kept. */
export async function withdrawWarnings(sql: Sql, userId: string, audience: 'guardian' | 'family'): Promise<void> {
  await sql.query(`UPDATE auth.family_warnings SET for_${audience} = false WHERE user_id = $1`, [userId]);
  await sql.query('DELETE FROM auth.family_warnings WHERE user_id = $1 AND NOT for_guardian AND NOT for_family', [
    userId,
  ]);
}

/** Makes and undoes what ties people together, and tells them. The family must be locked. */
@Injectable()
export class Ties {
  constructor(private readonly notices: Notices) {}

  /** The earlier guardian loses all that they were shown, and the new one sees nothing from before. */
  async setGuardian(sql: Sql, ward: Account, guardian: Account | null, origin: string): Promise<void> {
    await sql.query(SET_GUARDIAN, [ward.id, guardian?.id, origin]);
    await withdrawWarnings(sql, ward.id, 'guardian');
    await sql.query('DELETE FROM auth.family_questions WHERE user_id = $1', [ward.id]);
    const link = familyLink(origin);
    if (!guardian) return this.notices.tell(sql, ward, { template: 'guardian_removed', link });
    await this.notices.tell(sql, ward, { template: 'guardian_changed', link, name: nameOf(guardian) });
    await this.notices.tell(sql, guardian, { template: 'guardian_chosen', link, name: nameOf(ward) });
  }

  async remove(sql: Sql, member: Account, origin: string): Promise<void> {
    await this.forget(sql, [member.id]);
    await this.release(sql, member.id, origin);
    await sql.query('DELETE FROM auth.family_members WHERE user_id = $1', [member.id]);
    await noteAccessChange(sql, member.id);
    await this.notices.tell(sql, member, { template: 'family_left', link: familyLink(origin) });
  }

  /** When the owner leaves, the family ends. */
  async leave(sql: Sql, { account, ownerId, memberIds }: Place & { account: Account }, origin: string): Promise<void> {
    if (account.id !== ownerId) return this.remove(sql, account, origin);
    // All at once, so that nobody gets a mail about their guardian beside the one about the family.
    await this.forget(sql, [ownerId, ...memberIds]);
    await sql.query('DELETE FROM auth.family_invitations WHERE owner_id = $1', [ownerId]);
    for (const id of memberIds) await this.remove(sql, await readAccount(sql, id), origin);
  }

  /** Before an account is deleted. Only those who stay behind are told. */
  async leaveForGood(sql: Sql, place: Place & { account: Account }, origin: string): Promise<void> {
    const { id, email, emailVerified } = place.account;
    await (id === place.ownerId ? this.leave(sql, place, origin) : this.release(sql, id, origin));
    if (emailVerified) await sql.query('DELETE FROM auth.family_invitations WHERE email = $1', [email]);
  }

  /** Leaves without a guardian all who had this one. */
  private async release(sql: Sql, guardianId: string, origin: string): Promise<void> {
    const wards = await sql.query<{ id: string }>(
      'SELECT user_id AS id FROM auth.family_choices WHERE guardian_id = $1',
      [guardianId],
    );
    for (const { id } of wards) await this.setGuardian(sql, await readAccount(sql, id), null, origin);
  }

  private async forget(sql: Sql, userIds: string[]): Promise<void> {
    await sql.query('DELETE FROM auth.family_choices WHERE user_id = ANY ($1)', [userIds]);
    await sql.query('DELETE FROM auth.family_questions WHERE user_id = ANY ($1)', [userIds]);
  }
}
