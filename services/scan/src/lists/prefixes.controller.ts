import { Controller } from '@nestjs/common';
import { Payload } from '@nestjs/microservices';
import { PREFIX_BYTES, VALUE_MARKS } from '@scamsieve/contracts/lists/hashes';
import { LOOK_UP_PREFIXES, READ_PREFIXES, type PrefixPage } from '@scamsieve/contracts/lists/prefixes';
import type { RequestOf } from '@scamsieve/contracts/messages';
import { Database } from '@scamsieve/platform/database/database';
import { Handles } from '@scamsieve/platform/requests/request-server';

const PAGE_ROWS = 20_000;
const PREFIX = `substr(scan.hash_of(value), 1, ${PREFIX_BYTES})`;
/** There are so few phone numbers that their hashes would give them away. */
const NO_NUMBER = "value NOT LIKE '+%'";
const IS_ON = "source NOT IN (SELECT 'feed:' || id FROM scan.feeds WHERE NOT enabled)";
const CLEARS = "split_part(source, ':', 1) IN ('allow', 'appeal')";

const ENTRIES = {
  links: `${NO_NUMBER} AND value NOT LIKE '${VALUE_MARKS.extensions}%' AND value NOT LIKE '${VALUE_MARKS.files}%'`,
  extensions: `value LIKE '${VALUE_MARKS.extensions}%'`,
  files: `value LIKE '${VALUE_MARKS.files}%'`,
};

const packed = (condition: string): string =>
  `translate(encode(coalesce(string_agg(${PREFIX}, '') FILTER (WHERE ${condition}), ''), 'base64'), chr(10), '')`;

const pageOf = (entries: string): string => `
  SELECT ${packed(`NOT ${CLEARS}`)} AS prefixes, ${packed(CLEARS)} AS cleared, count(*) = ${PAGE_ROWS} AS "hasMore",
    CASE WHEN count(*) = ${PAGE_ROWS} THEN max(position)
      ELSE greatest($1, (SELECT max(position) FROM scan.listings)) END::text AS next,
    (SELECT md5(coalesce(string_agg(id, ' ' ORDER BY id), '')) FROM scan.feeds WHERE enabled) AS edition
  FROM (
    SELECT source, value, position FROM scan.listings
    WHERE position > $1 AND ${entries} AND ${IS_ON} ORDER BY position LIMIT ${PAGE_ROWS}
  ) page`;

const LOOK_UP = `
  SELECT encode(scan.hash_of(value), 'hex') AS hash, split_part(source, ':', 1) AS list, listed_at AS "listedAt",
    feeds.name AS "feedName", feeds.format AS "feedFormat"
  FROM scan.listings LEFT JOIN scan.feeds ON source = 'feed:' || feeds.id
  WHERE ${PREFIX} = ANY (ARRAY (SELECT decode(unnest($1::text[]), 'hex'))) AND ${NO_NUMBER}
    AND coalesce(expires_at > now(), true) AND coalesce(feeds.enabled, true)`;

/** Lets a device compare what it sees with the lists, without saying what that is. */
@Controller()
export class PrefixesController {
  constructor(private readonly database: Database) {}

  @Handles(READ_PREFIXES)
  async read(@Payload() { list, after }: RequestOf<typeof READ_PREFIXES>): Promise<PrefixPage> {
    const [page] = await this.database.query<PrefixPage>(pageOf(ENTRIES[list]), [after]);
    return page as PrefixPage;
  }

  @Handles(LOOK_UP_PREFIXES)
  async lookUp(@Payload() { prefixes }: RequestOf<typeof LOOK_UP_PREFIXES>): Promise<object> {
    return { items: await this.database.query(LOOK_UP, [prefixes]) };
  }
}
