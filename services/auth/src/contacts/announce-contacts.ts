import { CONTACT_CHANGED, type Contact } from '@scamsieve/contracts/alerts/events';
import type { Database } from '@scamsieve/platform/database/database';
import type { Outbox } from '@scamsieve/platform/events/outbox';
import type { Log } from '@scamsieve/platform/log';
import { Recurring } from '@scamsieve/platform/process/recurring';
import { Sealer } from '@scamsieve/platform/secrets/sealer';
import type { Policy } from '../access/policy.ts';
import { ACCOUNT, type Account } from '../users/accounts.ts';

/** A change of rights cuts this short. Only a new account, which gets no alerts yet, waits it out. */
const IDLE_MS = 5000;
const BACKLOG_MS = 300;
/** Few at a time and newest first, so that a backfill holds up neither a fresh change nor a mail in the outbox. */
const ROWS = 100;

const CLAIM = `
  WITH claimed AS (
    DELETE FROM auth.contact_changes WHERE position = ANY (ARRAY (
      SELECT position FROM auth.contact_changes ORDER BY position DESC LIMIT ${ROWS} FOR UPDATE SKIP LOCKED
    )) RETURNING user_id
  ) SELECT ${ACCOUNT} FROM auth.users WHERE id = ANY (ARRAY (SELECT user_id FROM claimed))`;

function contactOf(account: Account, policy: Policy): Contact {
  const { email, emailVerified, language, timeZone, emailAlerts, threatLevel } = account;
  const { premiumUntil, trialUntil } = policy.rightsOf(account);
  const proUntil = Math.max(premiumUntil, trialUntil);
  return { email, emailVerified, language, timeZone, emailAlerts, threatLevel, proUntil };
}

interface Parts {
  database: Database;
  outbox: Outbox;
  policy: Policy;
  log: Log;
}

/** Tells the notifications service of each new account, and of each whose profile or rights have changed. */
export function announceContacts({ database, outbox, policy, log }: Parts, sealKeys: string[]): Recurring {
  const sealer = new Sealer(sealKeys);
  const announce = async (): Promise<number> => {
    if ((await database.query('SELECT FROM auth.contact_changes LIMIT 1')).length === 0) return IDLE_MS;
    await database.transaction(async (sql) => {
      const events = (await sql.query<Account>(CLAIM)).map((account) => {
        const sealed = sealer.seal(JSON.stringify(contactOf(account, policy))).toString('base64');
        return { key: account.id, version: account.accessVersion, data: { userId: account.id, sealed } };
      });
      await outbox.add(sql, CONTACT_CHANGED, events);
    });
    outbox.publishSoon();
    return BACKLOG_MS;
  };
  return new Recurring('Announcing contacts', IDLE_MS, announce, log);
}
