import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Referrals1798200003010 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE auth.referrals (
        user_id uuid PRIMARY KEY REFERENCES auth.users ON DELETE CASCADE,
        id uuid NOT NULL DEFAULT gen_random_uuid(),
        code text NOT NULL
      );

      CREATE TABLE auth.referred_invoices (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        source_id text NOT NULL UNIQUE, -- Stripe's or Demo Mode's
        user_id uuid REFERENCES auth.users ON DELETE SET NULL, -- a refund can come after the account is gone
        referral jsonb NOT NULL,
        payment_ids text[] NOT NULL,
        paid_at timestamptz NOT NULL,
        total_cents integer NOT NULL,
        net_cents integer NOT NULL,
        paid_cents integer NOT NULL,
        refunded_cents integer NOT NULL DEFAULT 0,
        demo boolean NOT NULL,
        version integer NOT NULL DEFAULT 1,
        read_at timestamptz NOT NULL DEFAULT '-infinity'
      );
      CREATE INDEX ON auth.referred_invoices (user_id, paid_at);
      CREATE INDEX ON auth.referred_invoices USING gin (payment_ids)`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE auth.referred_invoices, auth.referrals');
  }
}
