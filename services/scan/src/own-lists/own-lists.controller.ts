import { Controller } from '@nestjs/common';
import { Payload } from '@nestjs/microservices';
import { MAX_OWN_ENTRIES } from '@scamsieve/contracts/history/limits';
import { ADD_OWN_ENTRY, LIST_OWN_ENTRIES, REMOVE_OWN_ENTRY } from '@scamsieve/contracts/history/operations';
import type { OwnEntries, OwnEntry } from '@scamsieve/contracts/history/own-lists';
import type { RequestOf } from '@scamsieve/contracts/messages';
import { fieldProblem, ProblemError } from '@scamsieve/contracts/problems';
import { toListable } from '@scamsieve/engine/lists/listable';
import { Database } from '@scamsieve/platform/database/database';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { REFUSALS } from '../lists/lists.controller.ts';
import { OwnLists } from './own-lists.ts';

const FIELDS = 'value, list, added_at AS "addedAt"';

const ADD = `
  INSERT INTO scan.own_entries (user_id, value, list) SELECT $1, $2, $3
  WHERE (SELECT count(*) FROM scan.own_entries WHERE user_id = $1 AND value <> $2) < ${MAX_OWN_ENTRIES}
  ON CONFLICT (user_id, value) DO UPDATE SET list = excluded.list RETURNING ${FIELDS}`;

@Controller()
export class OwnListsController {
  constructor(
    private readonly database: Database,
    private readonly lists: OwnLists,
  ) {}

  @Handles(LIST_OWN_ENTRIES)
  async list(@Payload() { userId }: RequestOf<typeof LIST_OWN_ENTRIES>): Promise<OwnEntries> {
    const entries = `SELECT ${FIELDS} FROM scan.own_entries WHERE user_id = $1 ORDER BY added_at DESC, value`;
    return { items: await this.database.query(entries, [userId]) };
  }

  @Handles(ADD_OWN_ENTRY)
  async add(@Payload() { userId, target, list, country }: RequestOf<typeof ADD_OWN_ENTRY>): Promise<OwnEntry> {
    const { value, refusal } = toListable(target, { country });
    if (refusal) throw fieldProblem('target', 'not_listable', REFUSALS[refusal]);
    const [entry] = await this.database.transaction(async (sql) => {
      await sql.query('SELECT pg_advisory_xact_lock(hashtext($1))', [`scamsieve.scan.own_entries.${userId}`]);
      return sql.query<OwnEntry>(ADD, [userId, value, list]);
    });
    if (!entry) throw new ProblemError('limit_reached', `Your lists may have ${MAX_OWN_ENTRIES} entries in all.`);
    this.lists.noteOwner(userId);
    return entry;
  }

  @Handles(REMOVE_OWN_ENTRY)
  async remove(@Payload() { userId, value }: RequestOf<typeof REMOVE_OWN_ENTRY>): Promise<object> {
    const spellings = [value.replaceAll('\0', ''), toListable(value).value];
    await this.database.query('DELETE FROM scan.own_entries WHERE user_id = $1 AND value = ANY ($2)', [
      userId,
      spellings,
    ]);
    return {};
  }
}
