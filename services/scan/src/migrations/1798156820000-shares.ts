import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Shares1798156820000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE scan.shares (
        id text PRIMARY KEY,
        scan_id uuid NOT NULL,
        user_id uuid,
        guest_id text,
        content_type text NOT NULL,
        content text NOT NULL,
        result jsonb NOT NULL,
        scanned_at timestamptz NOT NULL,
        created_at timestamptz NOT NULL DEFAULT now(),
        expires_at timestamptz NOT NULL,
        CHECK (num_nonnulls(user_id, guest_id) = 1)
      );
      CREATE INDEX ON scan.shares (user_id) WHERE user_id IS NOT NULL;
      CREATE INDEX ON scan.shares (guest_id) WHERE guest_id IS NOT NULL;
      CREATE INDEX ON scan.shares (expires_at)`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE scan.shares');
  }
}
