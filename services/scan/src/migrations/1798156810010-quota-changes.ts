import type { MigrationInterface, QueryRunner } from 'typeorm';

export class QuotaChanges1798156810010 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE scan.quota_changes (
        is_only boolean PRIMARY KEY DEFAULT true CHECK (is_only),
        version integer NOT NULL DEFAULT 0,
        limits jsonb NOT NULL DEFAULT '{}'
      );
      INSERT INTO scan.quota_changes DEFAULT VALUES`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE scan.quota_changes');
  }
}
