import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Analytics1798200003000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE affiliate.handled_requests (
        id text PRIMARY KEY,
        handled_at timestamptz NOT NULL DEFAULT now()
      );
      CREATE INDEX ON affiliate.handled_requests (handled_at);

      CREATE TABLE affiliate.event_counts (
        day date NOT NULL,
        event text NOT NULL,
        count bigint NOT NULL,
        PRIMARY KEY (day, event)
      )`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE affiliate.event_counts, affiliate.handled_requests');
  }
}
