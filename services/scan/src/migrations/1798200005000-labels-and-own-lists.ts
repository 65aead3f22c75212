import type { MigrationInterface, QueryRunner } from 'typeorm';

export class LabelsAndOwnLists1798200005000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE scan.labels (
        scan_id uuid NOT NULL REFERENCES scan.scans ON DELETE CASCADE,
        label text NOT NULL,
        user_id uuid NOT NULL,
        PRIMARY KEY (scan_id, label)
      );
      CREATE INDEX ON scan.labels (user_id, label);
      CREATE TABLE scan.own_entries (
        user_id uuid NOT NULL,
        value text COLLATE "C" NOT NULL,
        list text NOT NULL CHECK (list IN ('block', 'allow')),
        added_at timestamptz NOT NULL DEFAULT now(),
        PRIMARY KEY (user_id, value)
      );
      CREATE INDEX ON scan.own_entries (added_at)`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE scan.labels, scan.own_entries');
  }
}
