import { readSettings, wholeNumber } from '@scamsieve/platform/settings';
import { availableParallelism, cpus } from 'node:os';
import { object } from 'yup';
import { freePort, isListening, LOOPBACK } from '../../infra/local/ports.ts';
import { inRepository } from '../../infra/local/run.ts';
import { ServerProcess } from '../../infra/local/server-process.ts';
import { RAISED_LIMITS, startTemporaryCluster } from '../../infra/local/temporary-cluster.ts';
import { sampleText, TEMPLATE_COUNT } from '../texts.ts';
import { measure, typical, type Figures, type Load } from './load.ts';
import { keepSigningIn, registerMembers } from './members.ts';

const { BENCH_CONNECTIONS, BENCH_ROUNDS, BENCH_SECONDS } = readSettings(
  object({
    BENCH_CONNECTIONS: wholeNumber(256, 1, 2000),
    BENCH_ROUNDS: wholeNumber(3, 1, 9),
    BENCH_SECONDS: wholeNumber(10, 1, 120),
  }),
  process.env,
);
const WARM_UP_SECONDS = 20;
const MEMBERS = 100;
const SIGN_INS_A_SECOND = 5;

async function trivialServer(logFolder: string): Promise<ServerProcess> {
  const port = await freePort();
  const args = ['--import', 'tsx', inRepository('bench/cluster/trivial-server.ts'), String(port)];
  const options = { env: { TSX_TSCONFIG_PATH: inRepository('tsconfig.tools.json') } };
  const isReady = () => isListening(port);
  return new ServerProcess({ name: 'trivial', port, command: process.execPath, args, options, isReady }, logFolder);
}

function report(results: Map<string, Figures>): void {
  const [yardstick] = results.values();
  const rows = [...results].map(([name, { perSecond, p50, p99, failed }]) => [
    name,
    {
      'a second': Math.round(perSecond),
      '% of trivial': Number(((100 * perSecond) / (yardstick?.perSecond ?? NaN)).toFixed(1)),
      'p50 ms': p50,
      'p99 ms': p99,
      failed,
    },
  ]);
  console.log(`${availableParallelism()} cores (${cpus()[0]?.model}), Node ${process.version}`);
  console.log(`${BENCH_CONNECTIONS} connections; the median of ${BENCH_ROUNDS} rounds of ${BENCH_SECONDS} s`);
  console.table(Object.fromEntries(rows));
}

console.error('Starting the cluster…');
const { cluster, folder, discard } = await startTemporaryCluster({ settings: RAISED_LIMITS });
const trivial = await trivialServer(folder);
try {
  await trivial.start();
  let serial = TEMPLATE_COUNT;
  const scans = { url: `${cluster.url}/api/scan`, connections: BENCH_CONNECTIONS };
  const route = { url: `http://${LOOPBACK}:${trivial.port}`, connections: BENCH_CONNECTIONS };
  const distinct = { ...scans, nextBody: () => ({ content: sampleText(serial++) }) };
  const members = await registerMembers(cluster.url, MEMBERS);
  const signedIn = { ...distinct, nextCookie: () => members[serial % MEMBERS]?.cookie ?? '' };
  const signIns = (seconds: number): Promise<number> => keepSigningIn(cluster.url, members, SIGN_INS_A_SECOND, seconds);
  const loads: [string, Load][] = [
    ['Trivial Nest route', route],
    ['Distinct scans', distinct],
    ['Repeated scans', { ...scans, nextBody: () => ({ content: sampleText(serial++ % TEMPLATE_COUNT) }) }],
    ['Signed-in scans', signedIn],
    [`Signed-in, beside ${SIGN_INS_A_SECOND} sign-ins a second`, { ...signedIn, beside: signIns }],
    ['Distinct, one at a time', { ...distinct, connections: 1 }],
  ];

  console.error('Warming up…');
  await measure(route, WARM_UP_SECONDS / 4);
  await measure(distinct, WARM_UP_SECONDS);
  // The loads take turns, so that a slow spell of the machine falls on all of them.
  const rounds = new Map<string, Figures[]>(loads.map(([name]) => [name, []]));
  for (let round = 1; round <= BENCH_ROUNDS; round++) {
    console.error(`Round ${round} of ${BENCH_ROUNDS}…`);
    for (const [name, load] of loads) rounds.get(name)?.push(await measure(load, BENCH_SECONDS));
  }
  report(new Map([...rounds].map(([name, figures]) => [name, typical(figures)])));
} finally {
  await trivial.stop();
  await discard();
}
