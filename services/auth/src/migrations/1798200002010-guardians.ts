import type { MigrationInterface, QueryRunner } from 'typeorm';

const USER = 'REFERENCES auth.users ON DELETE CASCADE';

export class Guardians1798200002010 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE auth.family_invitations (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        owner_id uuid NOT NULL ${USER},
        email text NOT NULL,
        expires_at timestamptz NOT NULL,
        UNIQUE (owner_id, email)
      );
      CREATE INDEX ON auth.family_invitations (email);
      CREATE INDEX ON auth.family_invitations (expires_at);

      CREATE TABLE auth.family_choices (
        user_id uuid PRIMARY KEY ${USER},
        guardian_id uuid REFERENCES auth.users ON DELETE SET NULL,
        guardian_since timestamptz,
        sharing_since timestamptz,
        origin text, -- for the link in a mail that no request causes
        quiet_until timestamptz NOT NULL DEFAULT '-infinity'
      );
      CREATE INDEX ON auth.family_choices (guardian_id);

      CREATE TABLE auth.family_warnings (
        user_id uuid NOT NULL REFERENCES auth.family_choices ON DELETE CASCADE,
        scan_id text NOT NULL,
        scam_kind text,
        met_at timestamptz NOT NULL,
        for_guardian boolean NOT NULL,
        for_family boolean NOT NULL,
        is_mailed boolean NOT NULL DEFAULT false,
        expires_at timestamptz NOT NULL,
        PRIMARY KEY (user_id, scan_id)
      );
      CREATE INDEX ON auth.family_warnings (user_id) WHERE for_guardian AND NOT is_mailed;
      CREATE INDEX ON auth.family_warnings (expires_at);

      CREATE TABLE auth.family_questions (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        user_id uuid NOT NULL ${USER},
        guardian_id uuid NOT NULL ${USER},
        scan_id uuid NOT NULL,
        scan json NOT NULL,
        note text,
        answer text,
        answer_note text,
        asked_at timestamptz NOT NULL DEFAULT now(),
        expires_at timestamptz NOT NULL,
        UNIQUE (user_id, scan_id)
      );
      CREATE INDEX ON auth.family_questions (guardian_id);
      CREATE INDEX ON auth.family_questions (expires_at)`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(
      'DROP TABLE auth.family_questions, auth.family_warnings, auth.family_choices, auth.family_invitations',
    );
  }
}
