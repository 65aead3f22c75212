import type { MigrationInterface, QueryRunner } from 'typeorm';

export class HandledRequests1798200006000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(
      'CREATE TABLE scan.handled_requests (id text PRIMARY KEY, handled_at timestamptz NOT NULL DEFAULT now())',
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE scan.handled_requests');
  }
}
