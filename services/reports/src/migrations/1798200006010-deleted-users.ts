import type { MigrationInterface, QueryRunner } from 'typeorm';

export class DeletedUsers1798200006010 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(
      'CREATE TABLE reports.deleted_users (id uuid PRIMARY KEY, deleted_at timestamptz NOT NULL DEFAULT now())',
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE reports.deleted_users');
  }
}
