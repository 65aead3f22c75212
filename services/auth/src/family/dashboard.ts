import type { Family, Person, Question, Warning } from '@scamsieve/contracts/family/family';
import type { Sql } from '@scamsieve/platform/database/database';
import { readPlace } from './places.ts';
import { isActive } from './plan-terms.ts';

const LATEST_WARNINGS = 5;
const LATEST_QUESTIONS = 50;

// $1 is the viewer. A warning is shown only to those whom its person had chosen when they met it.
const SEEN = `
  FROM auth.family_warnings warning WHERE warning.user_id = users.id AND expires_at > now()
  AND (users.id = $1 OR for_family OR (for_guardian AND guardian_id = $1))`;

const PEOPLE = `
  SELECT users.id, full_name AS name, email, position = 1 AS "isOwner", coalesce(guardian_id = $1, false) AS "isWard",
    CASE WHEN sharing_since IS NOT NULL OR guardian_id = $1 OR (users.id = $1 AND guardian_id IS NOT NULL)
    THEN json_build_object(
      'count', (SELECT count(*) ${SEEN}),
      'latest', ARRAY (
        SELECT json_build_object('scamKind', scam_kind, 'at', met_at) ${SEEN} ORDER BY met_at DESC LIMIT ${LATEST_WARNINGS}
      )
    ) END AS warnings
  FROM unnest($2::uuid[]) WITH ORDINALITY AS people (id, position)
  JOIN auth.users USING (id) LEFT JOIN auth.family_choices ON user_id = users.id ORDER BY position`;

const SENT = `
  SELECT id, email, expires_at AS "expiresAt" FROM auth.family_invitations
  WHERE owner_id = $1 AND expires_at > now() ORDER BY expires_at`;

const RECEIVED = `
  SELECT invitation.id, sender.full_name AS name, sender.email FROM auth.family_invitations invitation
  JOIN auth.users sender ON sender.id = invitation.owner_id
  WHERE invitation.email = (SELECT email FROM auth.users WHERE id = $1 AND email_verified)
    AND expires_at > now() AND sender.id <> $1 AND ${isActive('sender.id')}
  ORDER BY expires_at DESC LIMIT 20`;

const QUESTIONS = `
  SELECT id, user_id AS "askerId", guardian_id AS "guardianId", asked_at AS "askedAt", scan, note, answer,
    answer_note AS "answerNote"
  FROM auth.family_questions WHERE (user_id = $1 OR guardian_id = $1) AND expires_at > now()
  ORDER BY asked_at DESC LIMIT $2`;

export async function readFamily(sql: Sql, userId: string): Promise<Family> {
  const { ownerId, memberIds, ...place } = await readPlace(sql, userId);
  const isOwner = ownerId === userId;
  const hasFamily = place.isActive || memberIds.length > 0;
  return {
    ...place,
    role: !hasFamily ? 'none' : isOwner ? 'owner' : 'member',
    people: hasFamily ? await sql.query<Person>(PEOPLE, [userId, [ownerId, ...memberIds]]) : [],
    invitations: await sql.query(SENT, [userId]),
    invitedBy: await sql.query(RECEIVED, [userId]),
    questions: await sql.query<Question>(QUESTIONS, [userId, LATEST_QUESTIONS]),
  };
}

/** The dashboard, with all of the user's own warnings and questions, and none of the others' warnings. */
export async function exportFamily(sql: Sql, userId: string): Promise<object> {
  const { people, ...family } = await readFamily(sql, userId);
  return {
    ...family,
    people: people.map(({ id, name, email, isOwner, isWard }) => ({ id, name, email, isOwner, isWard })),
    questions: await sql.query<Question>(QUESTIONS, [userId, null]),
    warnings: await sql.query<Warning>(
      'SELECT scam_kind AS "scamKind", met_at AS at FROM auth.family_warnings WHERE user_id = $1 ORDER BY met_at DESC',
      [userId],
    ),
  };
}
