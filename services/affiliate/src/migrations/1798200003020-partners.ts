import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Partners1798200003020 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE affiliate.partners (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        code text NOT NULL UNIQUE,
        status text NOT NULL DEFAULT 'pending',
        applied_at timestamptz NOT NULL DEFAULT now(),
        user_id uuid UNIQUE, -- this and the rest are erased with the account
        website text,
        social_media text,
        audience_size integer,
        experience text
      );
      CREATE TABLE affiliate.deleted_users (id uuid PRIMARY KEY, deleted_at timestamptz NOT NULL DEFAULT now());

      CREATE TABLE affiliate.visitors (
        day date NOT NULL,
        visitor text NOT NULL,
        PRIMARY KEY (day, visitor)
      );
      CREATE TABLE affiliate.clicks (
        partner_id uuid NOT NULL REFERENCES affiliate.partners,
        day date NOT NULL,
        count integer NOT NULL DEFAULT 1,
        last_at timestamptz NOT NULL DEFAULT now(),
        PRIMARY KEY (partner_id, day)
      );

      CREATE TABLE affiliate.referrals (
        id uuid PRIMARY KEY,
        partner_id uuid NOT NULL REFERENCES affiliate.partners,
        signed_up_at timestamptz NOT NULL
      );
      CREATE INDEX ON affiliate.referrals (partner_id, signed_up_at);

      CREATE TABLE affiliate.invoices (
        id uuid PRIMARY KEY,
        referral_id uuid NOT NULL REFERENCES affiliate.referrals,
        percent integer NOT NULL, -- fixed when the invoice is first heard of
        demo boolean NOT NULL,
        version integer NOT NULL
      );

      CREATE TABLE affiliate.ledger (
        position bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        partner_id uuid NOT NULL REFERENCES affiliate.partners,
        kind text NOT NULL CHECK (kind IN ('commission', 'reversal', 'payout')),
        cents integer NOT NULL CHECK (CASE kind WHEN 'commission' THEN cents > 0 ELSE cents < 0 END),
        invoice_id uuid REFERENCES affiliate.invoices CHECK ((invoice_id IS NULL) = (kind = 'payout')),
        invoice_paid_at timestamptz CHECK ((invoice_paid_at IS NULL) = (kind = 'payout')),
        recorded_at timestamptz NOT NULL DEFAULT now()
      );
      CREATE INDEX ON affiliate.ledger (partner_id, position);
      CREATE INDEX ON affiliate.ledger (invoice_id);

      CREATE FUNCTION affiliate.refuse_change() RETURNS trigger LANGUAGE plpgsql
        AS $$ BEGIN RAISE EXCEPTION 'The ledger is append-only.'; END $$;
      CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON affiliate.ledger
        FOR EACH STATEMENT EXECUTE FUNCTION affiliate.refuse_change()`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE affiliate.ledger, affiliate.invoices, affiliate.referrals, affiliate.clicks, affiliate.visitors,
        affiliate.deleted_users, affiliate.partners;
      DROP FUNCTION affiliate.refuse_change`);
  }
}
