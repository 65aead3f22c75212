import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Admin1798156810020 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE INDEX users_by_time ON auth.users (created_at, id);

      CREATE TABLE auth.audit_log (
        id uuid PRIMARY KEY,
        occurred_at timestamptz NOT NULL,
        admin_id uuid REFERENCES auth.users ON DELETE SET NULL,
        action text NOT NULL,
        target text, -- null when the target is an account
        target_user_id uuid REFERENCES auth.users ON DELETE SET NULL,
        detail json
      );
      CREATE INDEX ON auth.audit_log (occurred_at, id);
      CREATE INDEX ON auth.audit_log (admin_id);
      CREATE INDEX ON auth.audit_log (target_user_id);

      CREATE TABLE auth.branding (
        is_only boolean PRIMARY KEY DEFAULT true CHECK (is_only),
        version integer NOT NULL DEFAULT 0,
        name text,
        logo_type text,
        logo bytea
      );
      INSERT INTO auth.branding DEFAULT VALUES`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE auth.branding, auth.audit_log; DROP INDEX auth.users_by_time');
  }
}
