import type { MigrationInterface, QueryRunner } from 'typeorm';

export class ContactChanges1798200001000 implements MigrationInterface {
  // Triggers, so that no writer can forget: the command line, or a replica of the release before.
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE auth.contact_changes (
        position bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        user_id uuid NOT NULL
      );
      CREATE FUNCTION auth.note_contact() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        INSERT INTO auth.contact_changes (user_id) VALUES ((to_jsonb(NEW) ->> TG_ARGV[0])::uuid);
        RETURN NULL;
      END $$;
      CREATE TRIGGER note_contact AFTER INSERT ON auth.users
        FOR EACH ROW EXECUTE FUNCTION auth.note_contact('id');
      CREATE TRIGGER note_contact AFTER INSERT OR UPDATE OF version ON auth.access_changes
        FOR EACH ROW EXECUTE FUNCTION auth.note_contact('user_id');
      INSERT INTO auth.contact_changes (user_id) SELECT id FROM auth.users ORDER BY created_at`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP FUNCTION auth.note_contact CASCADE; DROP TABLE auth.contact_changes');
  }
}
