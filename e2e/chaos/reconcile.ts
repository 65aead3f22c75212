import { SERVICE_NAMES } from '@scamsieve/contracts/admin/upkeep';
import { eventually } from '../support/client.ts';
import { query } from '../support/postgres.ts';
import { mailsWith } from './workload.ts';

const SETTLE_MS = 180_000;

/** Everything that was acknowledged is there, once. What was not acknowledged may be, but only whole. */
export async function reconcile(databaseUrl, mailpit, { acknowledged, failures }) {
  const column = async (text) => (await query(databaseUrl, text)).map((row) => Object.values(row)[0]);
  const notOnce = (wanted, found) => {
    const counts = new Map();
    for (const each of found) counts.set(each, (counts.get(each) ?? 0) + 1);
    return wanted.filter((each) => counts.get(each) !== 1);
  };

  expect(notOnce(acknowledged.scans, await column('SELECT id FROM scan.scans'))).toEqual([]);
  expect(await column("SELECT sum(used) FROM scan.quota_counters WHERE key LIKE 'guest:%'")).toEqual(
    await column('SELECT count(*) FROM scan.scans WHERE user_id IS NULL'),
  );
  expect(
    notOnce(acknowledged.reports, await column("SELECT split_part(content, ' ', 1) FROM reports.reports")),
  ).toEqual([]);
  const payers = await column('SELECT email FROM auth.subscriptions JOIN auth.users ON users.id = user_id');
  expect(notOnce(acknowledged.payments, payers)).toEqual([]);
  await eventually(async () => {
    expect(await column("SELECT kind || ' ' || cents FROM affiliate.ledger")).toEqual(
      payers.map(() => 'commission 300'),
    );
  }, SETTLE_MS);

  let repeats = 0;
  for (const word of acknowledged.alerts) {
    repeats += await eventually(async () => {
      const ids = (await mailsWith(mailpit, word)).map(({ MessageID }) => MessageID);
      expect([word, new Set(ids).size]).toEqual([word, 1]);
      return ids.length - 1;
    }, SETTLE_MS);
  }
  for (const schema of SERVICE_NAMES) expect(await column(`SELECT reason FROM ${schema}.dead_letters`)).toEqual([]);
  expect(failures.filter(({ message }) => / answered 500/.test(message))).toEqual([]);

  const counts = Object.entries(acknowledged).map(([kind, { length }]) => `${length} ${kind}`);
  process.stdout.write(
    `Acknowledged and found once: ${counts.join(', ')}, with ${payers.length} commissions. ` +
      `${failures.length} requests failed during outages, and ${repeats} mails came twice under one Message-ID.\n`,
  );
}
