import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CustomerEmails1798200002040 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE auth.customers ADD email_due_at timestamptz; -- null while Stripe has the account's address
      CREATE INDEX ON auth.customers (email_due_at)`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE auth.customers DROP email_due_at');
  }
}
