import type { MigrationInterface, QueryRunner } from 'typeorm';

const CREATED = 'created_at timestamptz NOT NULL DEFAULT now()';
const CAMPAIGN = 'campaign_id uuid NOT NULL REFERENCES reports.campaigns ON DELETE CASCADE';

export class Reports1798156805000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE reports.campaigns (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        ${CREATED},
        status text NOT NULL DEFAULT 'pending',
        type text NOT NULL,
        scam_kind text,
        content text NOT NULL,
        published_text text,
        grams integer[] NOT NULL,
        length integer NOT NULL,
        bands integer[] NOT NULL,
        reporters integer NOT NULL DEFAULT 0,
        reports integer NOT NULL DEFAULT 0,
        last_reported_at timestamptz NOT NULL DEFAULT now(),
        text_listed boolean NOT NULL DEFAULT false,
        version integer NOT NULL DEFAULT 0,
        decided_by_request text,
        confirmed_at timestamptz,
        expires_at timestamptz -- null while nothing of it is listed
      );
      CREATE INDEX ON reports.campaigns USING gin (bands);
      CREATE INDEX ON reports.campaigns (status, reporters DESC, last_reported_at DESC);
      CREATE INDEX ON reports.campaigns (confirmed_at) WHERE expires_at IS NOT NULL;

      CREATE TABLE reports.reports (
        id text PRIMARY KEY,
        ${CAMPAIGN},
        ${CREATED},
        user_id uuid,
        network text NOT NULL,
        type text NOT NULL,
        content text NOT NULL,
        additional_info text,
        date_encountered date NOT NULL
      );
      CREATE INDEX ON reports.reports (campaign_id, created_at);
      CREATE INDEX ON reports.reports (created_at);
      CREATE INDEX ON reports.reports (network, created_at);
      CREATE INDEX ON reports.reports (user_id, created_at) WHERE user_id IS NOT NULL;

      CREATE TABLE reports.items (
        ${CAMPAIGN},
        value text COLLATE "C" NOT NULL,
        reports integer NOT NULL DEFAULT 1,
        listed_at timestamptz,
        PRIMARY KEY (campaign_id, value)
      );
      CREATE INDEX ON reports.items (value);

      CREATE TABLE reports.appeals (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        ${CREATED},
        made_by_request text NOT NULL UNIQUE,
        network text NOT NULL,
        value text,
        campaign_id uuid,
        listed_by text[] NOT NULL,
        reason text NOT NULL,
        status text NOT NULL DEFAULT 'open',
        answer text,
        version integer NOT NULL DEFAULT 0,
        decided_by_request text,
        decided_at timestamptz
      );
      CREATE INDEX ON reports.appeals (status, created_at);
      CREATE INDEX ON reports.appeals (network, created_at);

      CREATE TABLE reports.feedback (
        scan_id uuid PRIMARY KEY,
        ${CREATED},
        user_id uuid,
        network text NOT NULL,
        accurate boolean NOT NULL,
        comment text,
        content_type text NOT NULL,
        risk_level text NOT NULL,
        content text NOT NULL,
        engine_version text NOT NULL
      );
      CREATE INDEX ON reports.feedback (created_at);
      CREATE INDEX ON reports.feedback (network, created_at);
      CREATE INDEX ON reports.feedback (user_id, created_at) WHERE user_id IS NOT NULL`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(
      'DROP TABLE reports.feedback, reports.appeals, reports.items, reports.reports, reports.campaigns',
    );
  }
}
