import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Tickets1798200002020 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE reports.tickets (
        id uuid PRIMARY KEY,
        created_at timestamptz NOT NULL DEFAULT now(),
        network text NOT NULL,
        user_id text,
        role text NOT NULL,
        email text NOT NULL,
        email_verified boolean NOT NULL,
        language text NOT NULL,
        message text NOT NULL,
        status text NOT NULL DEFAULT 'open',
        settled_at timestamptz
      );
      CREATE INDEX ON reports.tickets (network, created_at);
      CREATE INDEX ON reports.tickets (user_id, created_at);
      CREATE INDEX ON reports.tickets (created_at);
      CREATE INDEX ON reports.tickets (settled_at);

      CREATE TABLE reports.ticket_answers (
        made_by_request text PRIMARY KEY,
        ticket_id uuid NOT NULL REFERENCES reports.tickets ON DELETE CASCADE,
        created_at timestamptz NOT NULL DEFAULT now(),
        text text NOT NULL
      );
      CREATE INDEX ON reports.ticket_answers (ticket_id)`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE reports.ticket_answers, reports.tickets');
  }
}
