import type { MigrationInterface, QueryRunner } from 'typeorm';

const note = (rows: string, sign: string): string => `
  INSERT INTO scan.tally_changes
  SELECT (created_at AT TIME ZONE 'UTC')::date, risk_level, content_type, scam_kind, brand, checked_in,
    ${sign}count(*), array_agg(DISTINCT user_id) FILTER (WHERE user_id IS NOT NULL)
  FROM ${rows} GROUP BY 1, 2, 3, 4, 5, 6`;

export class Tallies1798156810000 implements MigrationInterface {
  // The triggers run once a statement, and only append to a table without an index, so replicas never wait for each other.
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE scan.scans ADD brand text, ADD checked_in text;
      CREATE INDEX scans_of_users_by_time ON scan.scans (created_at) WHERE user_id IS NOT NULL;
      CREATE INDEX threats_by_time ON scan.scans (created_at) WHERE risk_level = 'high';

      CREATE TABLE scan.tally_changes (
        day date NOT NULL,
        risk_level text NOT NULL,
        content_type text NOT NULL,
        scam_kind text,
        brand text,
        checked_in text,
        count integer NOT NULL,
        user_ids uuid[]
      );
      CREATE TABLE scan.tallies (
        facet text NOT NULL,
        day date NOT NULL, -- infinity holds the total of all days
        name text NOT NULL,
        count bigint NOT NULL,
        PRIMARY KEY (facet, day, name)
      );
      CREATE TABLE scan.active_users (user_id uuid PRIMARY KEY, last_day date NOT NULL);

      CREATE FUNCTION scan.note_scans() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        IF TG_OP = 'UPDATE' THEN
          IF NOT EXISTS (SELECT FROM removed) THEN RETURN NULL; END IF;
          ${note('removed', '-')};
        END IF;
        ${note('added', '')};
        RETURN NULL;
      END $$;
      CREATE TRIGGER note_new AFTER INSERT ON scan.scans REFERENCING NEW TABLE AS added
        FOR EACH STATEMENT EXECUTE FUNCTION scan.note_scans();
      CREATE TRIGGER note_revised AFTER UPDATE ON scan.scans REFERENCING OLD TABLE AS removed NEW TABLE AS added
        FOR EACH STATEMENT EXECUTE FUNCTION scan.note_scans();
      ${note('scan.scans', '')}`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP FUNCTION scan.note_scans CASCADE;
      DROP TABLE scan.active_users, scan.tallies, scan.tally_changes;
      DROP INDEX scan.threats_by_time, scan.scans_of_users_by_time;
      ALTER TABLE scan.scans DROP brand, DROP checked_in`);
  }
}
