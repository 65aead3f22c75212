import { eventually } from './client.ts';
import { query } from './postgres.ts';

/** Copies auth's events about referrals as they are written, because embedded mode's broker keeps none to replay. */
export async function recordReferralEvents(databaseUrl: string) {
  const run = (text, values?) => query(databaseUrl, text, values);
  await run(`
    CREATE SCHEMA recording;
    CREATE TABLE recording.events (position bigint, topic text, key text, body text);
    CREATE FUNCTION recording.copy() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
      INSERT INTO recording.events VALUES (NEW.position, NEW.topic, NEW.key, NEW.body); RETURN NULL; END $$;
    CREATE TRIGGER copy AFTER INSERT ON auth.outbox FOR EACH ROW
      WHEN (NEW.body LIKE '%"referral":%') EXECUTE FUNCTION recording.copy()`);

  return {
    /** Oldest first. */
    read: async (code) =>
      (await run('SELECT body FROM recording.events ORDER BY position'))
        .map(({ body }) => JSON.parse(body))
        .filter(({ data }) => data.referral.code === code),

    /** Sends the events in this order, and waits until the affiliate service has handled them. */
    async publish(events) {
      await run(
        "INSERT INTO auth.outbox (topic, key, body) SELECT 'scamsieve.auth.events', 'replay', * FROM unnest($1::text[])",
        [events.map((event) => JSON.stringify(event))],
      );
      const ids = [...new Set(events.map(({ id }) => id))];
      await eventually(async () =>
        expect(await run('SELECT FROM affiliate.handled_events WHERE id = ANY ($1)', [ids])).toHaveLength(ids.length),
      );
    },

    stop: () => run('DROP SCHEMA recording CASCADE'),
  };
}

/** A partner's ledger, as `[kind, cents]`. */
export async function ledgerOf(databaseUrl: string, code: string) {
  const entries = await query(
    databaseUrl,
    'SELECT kind, cents FROM affiliate.ledger JOIN affiliate.partners ON id = partner_id WHERE code = $1 ORDER BY position',
    [code],
  );
  return entries.map(({ kind, cents }) => [kind, cents]);
}
