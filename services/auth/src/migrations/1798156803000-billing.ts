import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Billing1798156803000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE auth.customers (
        id text PRIMARY KEY,
        user_id uuid UNIQUE REFERENCES auth.users ON DELETE SET NULL, -- null until Stripe has deleted it too
        read_at timestamptz NOT NULL DEFAULT '-infinity',
        check_at timestamptz
      );
      CREATE INDEX ON auth.customers (check_at);

      CREATE TABLE auth.subscriptions (
        id text PRIMARY KEY,
        user_id uuid NOT NULL REFERENCES auth.users ON DELETE CASCADE,
        created_at timestamptz NOT NULL DEFAULT now(),
        offer text NOT NULL,
        status text NOT NULL,
        period_start timestamptz NOT NULL,
        period_end timestamptz NOT NULL,
        renews boolean NOT NULL,
        demo boolean NOT NULL
      );
      CREATE INDEX ON auth.subscriptions (user_id)`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE auth.subscriptions, auth.customers');
  }
}
