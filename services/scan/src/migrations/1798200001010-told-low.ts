import type { MigrationInterface, QueryRunner } from 'typeorm';

export class ToldLow1798200001010 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE scan.told_low (
        scan_id uuid NOT NULL REFERENCES scan.scans ON DELETE CASCADE,
        subject smallint NOT NULL, -- which of its links and numbers
        hash uuid NOT NULL, -- of a value that, if listed, covers that one
        created_at timestamptz NOT NULL DEFAULT now(),
        PRIMARY KEY (scan_id, subject, hash)
      );
      CREATE INDEX ON scan.told_low (hash);
      CREATE INDEX ON scan.told_low (created_at);

      CREATE TABLE scan.compared_listings (position bigint NOT NULL); -- one row
      INSERT INTO scan.compared_listings SELECT coalesce(max(position), 0) FROM scan.listings`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE scan.compared_listings, scan.told_low');
  }
}
