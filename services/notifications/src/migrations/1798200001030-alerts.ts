import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Alerts1798200001030 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE notifications.subscribers (
        user_id text PRIMARY KEY,
        -- a copy of what the auth service announces
        version integer NOT NULL DEFAULT -1,
        email text,
        email_verified boolean NOT NULL DEFAULT false,
        language text NOT NULL DEFAULT 'en',
        time_zone text NOT NULL DEFAULT 'UTC',
        email_alerts boolean NOT NULL DEFAULT true,
        threat_rank smallint NOT NULL DEFAULT 1, -- 0 is low, 2 is high
        pro_until timestamptz NOT NULL DEFAULT '-infinity',
        -- this service's own
        weekly_report boolean NOT NULL DEFAULT true,
        later_confirmed boolean, -- null until it is chosen, or the account is announced
        followed_kinds text[] NOT NULL DEFAULT '{}',
        followed_country text NOT NULL DEFAULT '',
        secret uuid NOT NULL UNIQUE DEFAULT gen_random_uuid(), -- in the links that unsubscribe
        report_due_at timestamptz
      );
      CREATE INDEX ON notifications.subscribers (report_due_at);

      CREATE TABLE notifications.alerts (
        user_id text NOT NULL REFERENCES notifications.subscribers ON DELETE CASCADE,
        topic text NOT NULL,
        key text NOT NULL, -- of the scan, listing, campaign or week
        version integer NOT NULL DEFAULT 1,
        rank smallint NOT NULL DEFAULT 0,
        sealed_content bytea,
        created_at timestamptz NOT NULL DEFAULT now(),
        due_at timestamptz NOT NULL DEFAULT now(),
        delivery_id uuid, -- null until it is folded into a mail
        PRIMARY KEY (user_id, topic, key)
      );
      CREATE INDEX ON notifications.alerts (topic, due_at) WHERE delivery_id IS NULL;
      CREATE INDEX ON notifications.alerts (delivery_id) WHERE delivery_id IS NOT NULL;
      CREATE INDEX ON notifications.alerts (created_at);

      CREATE TABLE notifications.campaigns (
        id text PRIMARY KEY,
        version integer NOT NULL,
        kinds text[] NOT NULL, -- its kind, or else all those of its type
        countries text[] NOT NULL,
        content jsonb, -- null while nothing of it is listed
        confirmed_at timestamptz,
        expires_at timestamptz NOT NULL
      );

      CREATE TABLE notifications.suppressions (
        address_hash bytea PRIMARY KEY,
        user_id text,
        created_at timestamptz NOT NULL DEFAULT now()
      );

      CREATE TABLE notifications.branding (version integer NOT NULL, branding jsonb); -- one row
      INSERT INTO notifications.branding VALUES (-1, NULL);

      ALTER TABLE notifications.deliveries
        ADD next_attempt_at timestamptz, -- set while it waits after a failure
        ADD forced_by text; -- the request of an admin's retry, which a suppression does not stop
      CREATE INDEX ON notifications.deliveries (template) WHERE status = 'pending' AND attempts = 0;
      CREATE INDEX ON notifications.deliveries (expires_at) WHERE sealed_content IS NOT NULL AND status <> 'pending'`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE notifications.branding, notifications.suppressions, notifications.campaigns, notifications.alerts,
        notifications.subscribers;
      DROP INDEX notifications.deliveries_template_idx, notifications.deliveries_expires_at_idx;
      ALTER TABLE notifications.deliveries DROP next_attempt_at, DROP forced_by`);
  }
}
