import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CampaignCountries1798200001020 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query("ALTER TABLE reports.campaigns ADD countries text[] NOT NULL DEFAULT '{}'");
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE reports.campaigns DROP countries');
  }
}
