import type { MigrationInterface, QueryRunner } from 'typeorm';

// A replica of the release before leaves the new columns empty.
const note = (rows: string): string => `
  INSERT INTO scan.score_changes
  SELECT user_id, coalesce(fingerprint, id), id, version, risk_level, is_pro IS TRUE, created_at, coalesce(time_zone, 'UTC')
  FROM ${rows} WHERE user_id IS NOT NULL`;

// Earlier scans have no fingerprint, so their excerpts tell which are repeats. Numbers have no excerpt.
const EARLIER = `(
  SELECT DISTINCT ON (user_id, CASE content_type WHEN 'phone' THEN id::text ELSE excerpt END) * FROM scan.scans
  WHERE user_id IS NOT NULL ORDER BY user_id, CASE content_type WHEN 'phone' THEN id::text ELSE excerpt END, created_at
) AS earlier`;

export class Scores1798200005010 implements MigrationInterface {
  // As with the tallies, the triggers only append to a table without an index, so a scan never waits for a score.
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE scan.scans ADD fingerprint uuid, ADD is_pro boolean, ADD time_zone text;
      CREATE TABLE scan.score_changes (
        user_id uuid NOT NULL,
        fingerprint uuid NOT NULL,
        scan_id uuid NOT NULL,
        version integer NOT NULL,
        risk_level text NOT NULL,
        is_pro boolean NOT NULL,
        scanned_at timestamptz NOT NULL,
        time_zone text NOT NULL
      );
      CREATE TABLE scan.earnings (
        user_id uuid NOT NULL,
        fingerprint uuid NOT NULL,
        scan_id uuid NOT NULL,
        version integer NOT NULL,
        risk_level text NOT NULL,
        PRIMARY KEY (user_id, fingerprint)
      );
      CREATE TABLE scan.scores (
        user_id uuid PRIMARY KEY,
        score integer NOT NULL DEFAULT 0,
        total_scans integer NOT NULL DEFAULT 0,
        safe_scans integer NOT NULL DEFAULT 0,
        blocked_threats integer NOT NULL DEFAULT 0,
        premium_scans integer NOT NULL DEFAULT 0,
        streak integer NOT NULL DEFAULT 0,
        best_streak integer NOT NULL DEFAULT 0,
        last_day integer NOT NULL DEFAULT 0, -- in the user's time zone, counted from 1970
        streak_ends_at timestamptz,
        nickname text,
        nickname_key text UNIQUE,
        barred_until timestamptz
      );
      CREATE INDEX leaders ON scan.scores (score, blocked_threats, user_id) WHERE nickname IS NOT NULL;
      CREATE INDEX ON scan.scores (streak_ends_at) WHERE streak_ends_at IS NOT NULL;

      CREATE FUNCTION scan.note_earnings() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        ${note('added')};
        RETURN NULL;
      END $$;
      CREATE TRIGGER earn_new AFTER INSERT ON scan.scans REFERENCING NEW TABLE AS added
        FOR EACH STATEMENT EXECUTE FUNCTION scan.note_earnings();
      CREATE TRIGGER earn_revised AFTER UPDATE ON scan.scans REFERENCING NEW TABLE AS added
        FOR EACH STATEMENT EXECUTE FUNCTION scan.note_earnings();
      ${note(EARLIER)} ORDER BY created_at`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP FUNCTION scan.note_earnings CASCADE;
      DROP TABLE scan.scores, scan.earnings, scan.score_changes;
      ALTER TABLE scan.scans DROP fingerprint, DROP is_pro, DROP time_zone`);
  }
}
