import type { OwnEntry } from '@scamsieve/contracts/history/own-lists';
import type { Subject } from '@scamsieve/engine/lists/subjects';
import { Batcher } from '@scamsieve/platform/batcher';
import type { Sql } from '@scamsieve/platform/database/database';
import type { Log } from '@scamsieve/platform/log';
import type { OnStop } from '@scamsieve/platform/process/lifecycle';
import { Recurring } from '@scamsieve/platform/process/recurring';
import { coversOf } from '../lists/threat-lists.ts';

const FOLLOW_MS = 1000;

// Entries commit out of order, so each reading overlaps the one before.
const NEW_OWNERS = `
  SELECT now() - interval '1 minute' AS since,
    ARRAY (SELECT DISTINCT user_id::text FROM scan.own_entries WHERE added_at > $1) AS owners`;

const MATCHES = `
  SELECT user_id AS "userId", value, list FROM scan.own_entries
  JOIN (SELECT DISTINCT * FROM unnest($1::uuid[], $2::text[]) AS asked (user_id, value)) AS asked USING (user_id, value)`;

type Entry = Pick<OwnEntry, 'value' | 'list'>;

/** A link or number of a scan, with the owner's entry that covers it. */
export type OwnMatch = Entry & { subject: Subject };

/** The closer entry wins, and between equals the block. */
const closestFirst = (a: Entry, b: Entry): number => b.value.length - a.value.length || b.list.localeCompare(a.list);

/** Finds what users have put on their own lists. It knows who has any, so nobody else's scan costs a query. */
export class OwnLists {
  private readonly owners = new Set<string>();
  private since = new Date(0);
  private readonly queries = new Batcher<{ userId: string; values: string[] }, Entry[]>(
    async (asked) => {
      const found = await this.sql.query<Entry & { userId: string }>(MATCHES, [
        asked.flatMap(({ userId, values }) => values.map(() => userId)),
        asked.flatMap(({ values }) => values),
      ]);
      return asked.map(({ userId }) => found.filter((entry) => entry.userId === userId).sort(closestFirst));
    },
    { max: 2000, weigh: ({ values }) => values.length },
  );

  private constructor(private readonly sql: Sql) {}

  static async follow(sql: Sql, log: Log, onStop: OnStop): Promise<OwnLists> {
    const lists = new OwnLists(sql);
    await lists.findOwners();
    const following = new Recurring("Following users' own lists", FOLLOW_MS, () => lists.findOwners(), log);
    onStop(() => following.stop());
    return lists;
  }

  /** Other replicas find out by themselves. */
  noteOwner(userId: string): void {
    this.owners.add(userId);
  }

  async match(userId: string, subjects: Subject[]): Promise<OwnMatch[]> {
    if (subjects.length === 0 || !this.owners.has(userId)) return [];
    const covers = subjects.map(coversOf);
    const entries = await this.queries.add({ userId, values: covers.flat() });
    return subjects.flatMap((subject, index) => {
      const entry = entries.find(({ value }) => covers[index]?.includes(value));
      return entry ? { value: entry.value, list: entry.list, subject } : [];
    });
  }

  private async findOwners(): Promise<void> {
    for (const { since, owners } of await this.sql.query<{ since: Date; owners: string[] }>(NEW_OWNERS, [this.since])) {
      for (const userId of owners) this.owners.add(userId);
      this.since = since;
    }
  }
}
