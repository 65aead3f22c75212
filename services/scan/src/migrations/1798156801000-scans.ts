import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Scans1798156801000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE scan.scans (
        id uuid PRIMARY KEY,
        created_at timestamptz NOT NULL DEFAULT now(),
        version integer NOT NULL DEFAULT 1,
        user_id uuid,
        content_type text NOT NULL,
        excerpt text NOT NULL,
        risk_level text NOT NULL,
        score real NOT NULL,
        confidence real NOT NULL,
        scam_type text,
        scam_kind text,
        signal_ids text[] NOT NULL,
        language text NOT NULL,
        engine_version text NOT NULL
      );
      CREATE INDEX ON scan.scans (created_at) WHERE user_id IS NULL;
      CREATE INDEX ON scan.scans (user_id, created_at, id) WHERE user_id IS NOT NULL;
      CREATE TABLE scan.deleted_users (id uuid PRIMARY KEY, deleted_at timestamptz NOT NULL DEFAULT now());
      CREATE TABLE scan.quota_counters (
        key text COLLATE "C" PRIMARY KEY,
        used integer NOT NULL,
        expires_at timestamptz NOT NULL
      );
      CREATE INDEX ON scan.quota_counters (expires_at)`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE scan.scans, scan.deleted_users, scan.quota_counters');
  }
}
