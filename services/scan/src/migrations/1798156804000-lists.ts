import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Lists1798156804000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE SEQUENCE scan.list_positions;

      CREATE TABLE scan.listings (
        source text COLLATE "C" NOT NULL, -- block, allow, feed:<id>, campaign:<id> or appeal:<id>
        value text COLLATE "C" NOT NULL,
        position bigint NOT NULL DEFAULT nextval('scan.list_positions'),
        listed_at timestamptz NOT NULL DEFAULT now(),
        expires_at timestamptz,
        note text,
        PRIMARY KEY (source, value)
      );
      CREATE INDEX ON scan.listings (value);
      CREATE INDEX ON scan.listings (position);
      CREATE INDEX ON scan.listings (expires_at) WHERE expires_at IS NOT NULL;

      CREATE TABLE scan.decisions (
        source text COLLATE "C" PRIMARY KEY,
        version integer NOT NULL,
        position bigint NOT NULL DEFAULT nextval('scan.list_positions'),
        grams integer[] NOT NULL,
        length integer NOT NULL,
        has_numbers boolean NOT NULL,
        scam_kind text,
        expires_at timestamptz
      );
      CREATE INDEX ON scan.decisions (position);

      CREATE TABLE scan.feeds (
        id text PRIMARY KEY,
        name text NOT NULL,
        format text NOT NULL,
        url text,
        every_minutes integer NOT NULL,
        enabled boolean NOT NULL DEFAULT false,
        deleted boolean NOT NULL DEFAULT false,
        revision integer NOT NULL DEFAULT 0,
        due_at timestamptz,
        upload_id uuid,
        accept_shrinking boolean NOT NULL DEFAULT false,
        run_id uuid,
        leased_until timestamptz NOT NULL DEFAULT '-infinity',
        etag text,
        entries integer NOT NULL DEFAULT 0,
        refreshed_at timestamptz,
        last_import jsonb
      );
      CREATE TABLE scan.feed_rows (run_id uuid, value text COLLATE "C", PRIMARY KEY (run_id, value));
      CREATE TABLE scan.feed_pieces (
        upload_id uuid,
        position integer,
        bytes bytea NOT NULL,
        created_at timestamptz NOT NULL DEFAULT now(),
        PRIMARY KEY (upload_id, position)
      )`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE scan.feed_pieces, scan.feed_rows, scan.feeds, scan.decisions, scan.listings;
      DROP SEQUENCE scan.list_positions`);
  }
}
