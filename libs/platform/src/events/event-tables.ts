import type { MigrationInterface, QueryRunner } from 'typeorm';
import type { Migration } from '../database/database.ts';

/** The migration that gives a service's schema its outbox, its record of handled events and its dead letters. */
export function eventTables(schema: string): Migration {
  return class implements MigrationInterface {
    name = 'EventTables1798156800000';

    async up(runner: QueryRunner): Promise<void> {
      await runner.query(`
        CREATE TABLE ${schema}.outbox (
          position bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
          topic text NOT NULL,
          key text NOT NULL,
          body text NOT NULL,
          claimed_until timestamptz NOT NULL DEFAULT '-infinity'
        );
        CREATE TABLE ${schema}.handled_events (
          id uuid PRIMARY KEY,
          handled_at timestamptz NOT NULL DEFAULT now()
        );
        CREATE INDEX ON ${schema}.handled_events (handled_at);
        CREATE TABLE ${schema}.dead_letters (
          id text PRIMARY KEY,
          topic text NOT NULL,
          body bytea NOT NULL,
          reason text NOT NULL,
          failed_at timestamptz NOT NULL DEFAULT now()
        )`);
    }

    async down(runner: QueryRunner): Promise<void> {
      await runner.query(`DROP TABLE ${schema}.outbox, ${schema}.handled_events, ${schema}.dead_letters`);
    }
  };
}
