import type { MigrationInterface, QueryRunner } from 'typeorm';

export class OperatorChanges1798200002030 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE auth.audit_log ADD is_by_operator boolean NOT NULL DEFAULT false');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE auth.audit_log DROP is_by_operator');
  }
}
