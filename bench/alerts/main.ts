import { mkdtemp, rm } from 'node:fs/promises';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { Mailpit } from '../../infra/local/mailpit.ts';
import { RAISED_LIMITS, startTemporaryCluster } from '../../infra/local/temporary-cluster.ts';
import { sendCampaign } from './campaign.ts';
import { surviveOutages } from './outages.ts';
import { Site } from './site.ts';

const RUNS = { outages: surviveOutages, campaign: sendCampaign };

const asked = process.argv.slice(2);
const runs = Object.entries(RUNS).filter(([name]) => asked.length === 0 || asked.includes(name));
if (runs.length < asked.length) throw new Error(`The runs are: ${Object.keys(RUNS).join(', ')}.`);

const folder = await mkdtemp(join(tmpdir(), 'scamsieve-bench-'));
const stops: (() => Promise<void>)[] = [() => rm(folder, { recursive: true })];
try {
  const mailpit = await Mailpit.prepare(folder);
  stops.unshift(() => mailpit.server.stop());
  await mailpit.server.start();
  console.error('Starting the cluster…');
  const settings = { ...RAISED_LIMITS, ...mailpit.settings, MAILS_PER_SECOND: '1000' };
  const { cluster, discard } = await startTemporaryCluster({ settings });
  const database = new pg.Pool({ connectionString: cluster.settings.DATABASE_URL, max: 1 });
  stops.unshift(() => database.end(), discard);

  console.log(`${availableParallelism()} cores (${cpus()[0]?.model}), Node ${process.version}`);
  for (const [name, run] of runs) {
    const isMet = await run(new Site(cluster, database, mailpit));
    console.log(`${name}: the targets are ${isMet ? 'met' : 'MISSED'}.`);
    if (!isMet) process.exitCode = 1;
  }
} finally {
  for (const stop of stops) await stop();
}
