import type { MigrationInterface, QueryRunner } from 'typeorm';

const OWNER = 'user_id uuid NOT NULL REFERENCES auth.users ON DELETE CASCADE';
const CREATED = 'created_at timestamptz NOT NULL DEFAULT now()';

export class Accounts1798156802000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE auth.users (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        ${CREATED},
        email text NOT NULL UNIQUE,
        email_verified boolean NOT NULL DEFAULT false,
        password_hash text,
        full_name text,
        language text NOT NULL,
        country text NOT NULL,
        time_zone text NOT NULL,
        email_alerts boolean NOT NULL DEFAULT true,
        threat_level text NOT NULL DEFAULT 'medium',
        email_opt_in boolean NOT NULL DEFAULT false,
        is_admin boolean NOT NULL DEFAULT false,
        granted_plan text,
        paid_plan text,
        paid_until timestamptz,
        trial_ends_at timestamptz
      );

      CREATE TABLE auth.sessions (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        ${OWNER},
        ${CREATED},
        device text NOT NULL,
        generation integer NOT NULL DEFAULT 0,
        refreshed_at timestamptz NOT NULL DEFAULT now(),
        expires_at timestamptz NOT NULL
      );
      CREATE INDEX ON auth.sessions (user_id);
      CREATE INDEX ON auth.sessions (expires_at);

      CREATE TABLE auth.mailed_links (
        token_hash text PRIMARY KEY,
        ${OWNER},
        purpose text NOT NULL,
        email text NOT NULL,
        expires_at timestamptz NOT NULL
      );
      CREATE INDEX ON auth.mailed_links (user_id);
      CREATE INDEX ON auth.mailed_links (expires_at);

      CREATE TABLE auth.api_keys (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        ${OWNER},
        ${CREATED},
        name text NOT NULL,
        key_hash text NOT NULL,
        last_characters text NOT NULL
      );
      CREATE INDEX ON auth.api_keys (user_id);

      CREATE TABLE auth.factors (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        ${OWNER},
        ${CREATED},
        type text NOT NULL,
        name text NOT NULL,
        sealed_secret bytea NOT NULL,
        last_step integer NOT NULL DEFAULT 0,
        code_hash text,
        code_expires_at timestamptz,
        expires_at timestamptz -- null once verified
      );
      CREATE INDEX ON auth.factors (user_id);
      CREATE INDEX ON auth.factors (expires_at);

      CREATE TABLE auth.recovery_codes (${OWNER}, code_hash text NOT NULL, PRIMARY KEY (user_id, code_hash));

      CREATE TABLE auth.identities (
        issuer text NOT NULL,
        subject text NOT NULL,
        ${OWNER},
        ${CREATED},
        PRIMARY KEY (issuer, subject)
      );
      CREATE INDEX ON auth.identities (user_id);

      CREATE TABLE auth.access_changes (
        user_id uuid PRIMARY KEY, -- outlives the user, to announce the deletion
        version integer NOT NULL DEFAULT 1,
        changed_at timestamptz NOT NULL DEFAULT now(),
        announce_at timestamptz DEFAULT now()
      );
      CREATE INDEX ON auth.access_changes (announce_at);

      CREATE TABLE auth.signing_keys (
        position integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        ${CREATED},
        public_key jsonb NOT NULL,
        sealed_private_key bytea NOT NULL
      );

      CREATE TABLE auth.attempts (key text PRIMARY KEY, used integer NOT NULL, expires_at timestamptz NOT NULL);
      CREATE INDEX ON auth.attempts (expires_at);

      CREATE TABLE auth.handled_requests (
        id text PRIMARY KEY,
        sealed_reply bytea,
        expires_at timestamptz NOT NULL DEFAULT now() + interval '2 minutes'
      )`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE auth.handled_requests, auth.attempts, auth.signing_keys, auth.access_changes, auth.identities,
        auth.recovery_codes, auth.factors, auth.api_keys, auth.mailed_links, auth.sessions, auth.users`);
  }
}
