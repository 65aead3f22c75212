import { Controller } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import { FAMILY_SEATS, INVITATION_DAYS } from '@scamsieve/contracts/family/family';
import { ACCEPT_INVITATION, DROP_INVITATION, INVITE } from '@scamsieve/contracts/family/operations';
import type { RequestOf } from '@scamsieve/contracts/messages';
import { fieldProblem, ProblemError } from '@scamsieve/contracts/problems';
import type { Sql } from '@scamsieve/platform/database/database';
import type { HandlerContext } from '@scamsieve/platform/requests/envelope';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { mailboxOf } from '../mail/mailbox.ts';
import { Notices } from '../mail/notices.ts';
import { Attempts, DAY } from '../requests/attempts.ts';
import { Writes } from '../requests/writes.ts';
import { lockActor } from '../sessions/session-rows.ts';
import { findByEmail, noteAccessChange } from '../users/accounts.ts';
import { familyLink, lockOwner, lockPlace, planRequired, readPlace } from './places.ts';
import { Ties } from './ties.ts';

const IS_TO_CALLER = 'email = (SELECT email FROM auth.users WHERE id = $2 AND email_verified)';

const SAVE = `
  INSERT INTO auth.family_invitations (owner_id, email, expires_at) VALUES ($1, $2, now() + interval '${INVITATION_DAYS} days')
  ON CONFLICT (owner_id, email) DO UPDATE SET expires_at = excluded.expires_at`;

const missing = (): ProblemError => new ProblemError('not_found', 'This invitation has expired or was withdrawn.');
const inFamily = (): ProblemError => new ProblemError('already_in_family', 'Leave your present family first.');

async function findSender(sql: Sql, id: string, userId: string): Promise<string> {
  const [invitation] = await sql.query<{ ownerId: string }>(
    `SELECT owner_id AS "ownerId" FROM auth.family_invitations
     WHERE id = $1 AND ${IS_TO_CALLER} AND owner_id <> $2 AND expires_at > now()`,
    [id, userId],
  );
  if (!invitation) throw missing();
  return invitation.ownerId;
}

/** An invitation has no secret: it belongs to whoever has verified its address, so a forwarded mail gives nothing. */
@Controller()
export class InvitationsController {
  constructor(
    private readonly writes: Writes,
    private readonly attempts: Attempts,
    private readonly notices: Notices,
    private readonly ties: Ties,
  ) {}

  /** Answers alike whether or not the address has an account, or another family. */
  @Handles(INVITE)
  invite(@Payload() command: RequestOf<typeof INVITE>, @Ctx() context: HandlerContext): Promise<object> {
    const { email, origin } = command;
    return this.writes.once(context, async (sql) => {
      const { account, ownerId, memberIds, isActive } = await lockPlace(sql, command);
      if (ownerId !== account.id) throw inFamily();
      if (!isActive) throw planRequired();
      if (!account.emailVerified)
        throw new ProblemError('email_not_verified', 'Verify your email address to invite others.');
      const invitee = await findByEmail(sql, email);
      if (invitee && [ownerId, ...memberIds].includes(invitee.id))
        throw fieldProblem('email', 'already_in_family', 'This person is already in your family.');

      await sql.query('DELETE FROM auth.family_invitations WHERE owner_id = $1 AND expires_at <= now()', [ownerId]);
      await sql.query(SAVE, [ownerId, email]);
      const invited = await sql.query('SELECT FROM auth.family_invitations WHERE owner_id = $1', [ownerId]);
      if (memberIds.length + invited.length > FAMILY_SEATS)
        throw new ProblemError(
          'limit_reached',
          `A family has its owner and at most ${FAMILY_SEATS} others, invited or joined.`,
        );
      await this.attempts.spend(sql, [
        { of: ['invite', ownerId], most: 3 * FAMILY_SEATS, seconds: DAY },
        { of: ['invite', ownerId, mailboxOf(email)], most: 3, seconds: INVITATION_DAYS * DAY },
      ]);
      const sender = { ...account, language: invitee?.language ?? account.language };
      // Past the recipient's own cap no mail goes out, but the invitation stands.
      await this.notices.send(sql, sender, email, {
        template: 'family_invitation',
        link: familyLink(origin),
        validHours: INVITATION_DAYS * 24,
      });
      return {};
    });
  }

  @Handles(ACCEPT_INVITATION)
  accept(@Payload() command: RequestOf<typeof ACCEPT_INVITATION>, @Ctx() context: HandlerContext): Promise<object> {
    const { id, userId, origin } = command;
    return this.writes.once(context, async (sql) => {
      await lockOwner(sql, await findSender(sql, id, userId));
      const account = await lockActor(sql, command);
      // Found again, because it may have been withdrawn during the wait for the locks.
      const ownerId = await findSender(sql, id, userId);
      const place = await readPlace(sql, userId);
      if (place.memberIds.length > 0) throw inFamily();
      if (!(await readPlace(sql, ownerId)).isActive) throw planRequired();
      // Their own empty family ends, with any invitations to it.
      await this.ties.leave(sql, { ...place, account }, origin);
      await sql.query('DELETE FROM auth.family_invitations WHERE id = $1', [id]);
      await sql.query('INSERT INTO auth.family_members (user_id, owner_id) VALUES ($1, $2)', [userId, ownerId]);
      await noteAccessChange(sql, userId);
      return {};
    });
  }

  /** Its sender withdraws it, or its recipient declines. */
  @Handles(DROP_INVITATION)
  drop(@Payload() command: RequestOf<typeof DROP_INVITATION>, @Ctx() context: HandlerContext): Promise<object> {
    return this.writes.once(context, async (sql) => {
      await lockActor(sql, command);
      const dropped = await sql.query(
        `WITH dropped AS (
           DELETE FROM auth.family_invitations WHERE id = $1 AND (owner_id = $2 OR ${IS_TO_CALLER}) RETURNING id
         ) SELECT FROM dropped`,
        [command.id, command.userId],
      );
      if (dropped.length === 0) throw missing();
      return {};
    });
  }
}
