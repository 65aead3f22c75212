import type { MigrationInterface, QueryRunner } from 'typeorm';

export class FamilyMembers1798200002000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE auth.family_members ( -- the owner has no row
        user_id uuid PRIMARY KEY REFERENCES auth.users ON DELETE CASCADE,
        owner_id uuid NOT NULL REFERENCES auth.users ON DELETE CASCADE,
        joined_at timestamptz NOT NULL DEFAULT now(),
        CHECK (user_id <> owner_id)
      );
      CREATE INDEX ON auth.family_members (owner_id)`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE auth.family_members');
  }
}
