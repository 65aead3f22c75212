import type { MigrationInterface, QueryRunner } from 'typeorm';

export class HashPrefixes1798200004000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    // convert_to() may not be indexed, so the bytes are got by decoding.
    await runner.query(`
      CREATE FUNCTION scan.hash_of(value text) RETURNS bytea LANGUAGE sql IMMUTABLE PARALLEL SAFE
        RETURN sha256(decode(replace(value, chr(92), chr(92) || chr(92)), 'escape'));
      CREATE INDEX listings_by_prefix ON scan.listings (substr(scan.hash_of(value), 1, 4));
      CREATE INDEX listed_extensions ON scan.listings (position) WHERE value LIKE 'extension:%';
      CREATE INDEX listed_files ON scan.listings (position) WHERE value LIKE 'sha256:%'`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP INDEX scan.listed_extensions, scan.listed_files; DROP FUNCTION scan.hash_of CASCADE');
  }
}
