import type { Actor } from '@scamsieve/contracts/auth/callers';
import type { SessionList } from '@scamsieve/contracts/auth/credentials';
import type { Sql } from '@scamsieve/platform/database/database';
import { lockAccount, noteAccessChange, sessionEnded, type Account } from '../users/accounts.ts';

type SessionOf = Pick<Actor, 'userId' | 'sessionId'>;

/** Locks the caller's account. A gateway may not have heard yet that their session has ended, so it is checked. */
export async function lockActor(transaction: Sql, { userId, sessionId }: SessionOf): Promise<Account> {
  const account = await lockAccount(transaction, userId);
  const found = await transaction.query('SELECT 1 FROM auth.sessions WHERE id = $1', [sessionId]);
  if (found.length === 0) throw sessionEnded();
  return account;
}

export async function listSessions(sql: Sql, { userId, sessionId }: SessionOf): Promise<SessionList['items']> {
  return sql.query(
    `SELECT id, id = $2 AS current, device, created_at AS "createdAt", refreshed_at AS "lastUsedAt"
     FROM auth.sessions WHERE user_id = $1 AND expires_at > now() ORDER BY current DESC, refreshed_at DESC`,
    [userId, sessionId],
  );
}

async function endWhere(transaction: Sql, condition: string, { userId, sessionId }: SessionOf): Promise<boolean> {
  const ended = await transaction.query(
    `WITH ended AS (DELETE FROM auth.sessions WHERE user_id = $1 AND ${condition} RETURNING id) SELECT * FROM ended`,
    [userId, sessionId],
  );
  if (ended.length > 0) await noteAccessChange(transaction, userId);
  return ended.length > 0;
}

/** Each of these says whether any session was ended. */
export const endSession = (transaction: Sql, session: SessionOf): Promise<boolean> =>
  endWhere(transaction, 'id = $2', session);

export const endOtherSessions = (transaction: Sql, session: SessionOf): Promise<boolean> =>
  endWhere(transaction, 'id <> $2', session);

const MOST_OTHER_SESSIONS = 49;

export const endStalestSessions = (transaction: Sql, session: SessionOf): Promise<boolean> =>
  endWhere(
    transaction,
    `id IN (SELECT id FROM auth.sessions WHERE user_id = $1 AND id <> $2
            ORDER BY refreshed_at DESC OFFSET ${MOST_OTHER_SESSIONS})`,
    session,
  );
