/** SQL for when the Family plan of the `auth.users` row named `owner` ends, in milliseconds since the epoch. */
export const PLAN_END = `
  CASE WHEN owner.granted_plan = 'family' THEN ${Number.MAX_SAFE_INTEGER}
       WHEN owner.paid_plan = 'family' THEN floor(extract(epoch FROM owner.paid_until) * 1000)
       ELSE 0 END::float8`;

/** SQL for the owner of the user's family. Whoever is no member is their own. */
export const ownerOf = (userId: string): string =>
  `coalesce((SELECT owner_id FROM auth.family_members WHERE user_id = ${userId}), ${userId})`;

/** SQL for whether the plan of the user's family is in force. */
export const isActive = (userId: string): string =>
  `EXISTS (SELECT FROM auth.users owner WHERE owner.id = ${ownerOf(userId)} AND ${PLAN_END} > extract(epoch FROM now()) * 1000)`;
