import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Deliveries1798156803000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE notifications.deliveries (
        id uuid PRIMARY KEY,
        user_id text,
        template text NOT NULL,
        channel text NOT NULL,
        status text NOT NULL DEFAULT 'pending',
        attempts integer NOT NULL DEFAULT 0,
        last_failure text,
        sealed_content bytea,
        request_id text,
        created_at timestamptz NOT NULL DEFAULT now(),
        enqueue_at timestamptz NOT NULL DEFAULT now(),
        expires_at timestamptz NOT NULL,
        finished_at timestamptz
      );
      CREATE INDEX ON notifications.deliveries (user_id);
      CREATE INDEX ON notifications.deliveries (created_at);
      CREATE INDEX ON notifications.deliveries (enqueue_at) WHERE status = 'pending';
      CREATE TABLE notifications.inbox (
        delivery_id uuid PRIMARY KEY REFERENCES notifications.deliveries ON DELETE CASCADE,
        position bigint GENERATED ALWAYS AS IDENTITY,
        created_at timestamptz NOT NULL,
        sealed_recipient bytea NOT NULL,
        sealed_message bytea NOT NULL
      );
      CREATE TABLE notifications.deleted_users (
        user_id text PRIMARY KEY,
        deleted_at timestamptz NOT NULL DEFAULT now()
      )`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE notifications.deleted_users, notifications.inbox, notifications.deliveries');
  }
}
