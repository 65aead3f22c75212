import type { Subject } from '@scamsieve/engine/lists/subjects';
import { Batcher } from '@scamsieve/platform/batcher';
import type { Sql } from '@scamsieve/platform/database/database';
import type { Log } from '@scamsieve/platform/log';
import { KeyedHash } from '@scamsieve/platform/secrets/keyed-hash';
import { setTimeout as sleep } from 'node:timers/promises';
import { coversOf } from '../lists/threat-lists.ts';

export const TOLD_LOW_DAYS = 30;

const MOST_SUBJECTS = 10;
const MAX_BATCH = 500;
/** Nobody waits for these writes, so many scans can share one. */
const GATHER_MS = 200;

// The lock keeps a scan from being deleted between the join and the check of the foreign key.
const KEEP = `
  INSERT INTO scan.told_low (scan_id, subject, hash)
  SELECT scan_id, subject, hash FROM json_populate_recordset(NULL::scan.told_low, $1) told
  JOIN scan.scans ON scans.id = scan_id FOR KEY SHARE OF scans SKIP LOCKED
  ON CONFLICT DO NOTHING`;

interface LowScan {
  scanId: string;
  subjects: Subject[];
}

/** Keeps keyed hashes of the links and numbers in accounts' low scans, to compare with later listings. */
export class ToldLow {
  private readonly hash: KeyedHash;
  private readonly batcher = new Batcher<LowScan>((scans) => this.write(scans), { max: MAX_BATCH });

  constructor(
    private readonly sql: Sql,
    hashKey: string,
    private readonly log: Log,
  ) {
    this.hash = new KeyedHash(hashKey, 'told-low');
  }

  hashOf(value: string): string {
    return this.hash.uuidOf(value);
  }

  /** The scan does not wait: hashing and writing come after its reply. */
  keep(scanId: string, subjects: Subject[]): void {
    if (subjects.length > 0) void this.batcher.add({ scanId, subjects });
  }

  settled(): Promise<void> {
    return this.batcher.settled();
  }

  private async write(scans: LowScan[]): Promise<undefined> {
    const rows = scans.flatMap(({ scanId, subjects }) => this.rowsOf(scanId, subjects));
    await this.sql
      .query(KEEP, [JSON.stringify(rows)])
      .catch((err: unknown) => this.log.warn({ err }, 'Links and numbers of low scans not kept'));
    if (scans.length < MAX_BATCH) await sleep(GATHER_MS);
  }

  private rowsOf(scanId: string, subjects: Subject[]): object[] {
    // Official pages go last: a newsletter has dozens, and they are the least likely to be listed.
    const ranked = subjects.toSorted((a, b) => Number(a.standing === 'known') - Number(b.standing === 'known'));
    const distinct = new Map(ranked.map((subject) => [subject.value, subject]));
    return [...distinct.values()]
      .slice(0, MOST_SUBJECTS)
      .flatMap((one, subject) =>
        coversOf(one).map((value) => ({ scan_id: scanId, subject, hash: this.hashOf(value) })),
      );
  }
}
