import type { Engine } from '@scamsieve/engine/engine';
import { loadEngine } from '@scamsieve/scan/verdicts/load-engine';
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { sampleText } from '../texts.ts';
import { measureGrowth, type Growth } from './growth.ts';
import { measureRates } from './rates.ts';
import { rspamdVersion, withRspamd } from './rspamd.ts';

const TARGETS = { growth: 20, timesRspamd: 5, megabytes: 150 };
const FOOTPRINT_SCANS = 10_000;
const SHOWN_SHAPES = 5;

const whole = (value: number): string => Math.round(value).toLocaleString('en');

function judge(line: string, met: boolean): void {
  console.log(`  ${line}: ${met ? 'met' : 'MISSED'}`);
  if (!met) process.exitCode = 1;
}

function growth(engine: Engine): void {
  const results = measureGrowth(engine);
  const show = (title: string, rows: Growth[]): void => {
    console.log(`  ${title}`);
    for (const { shape, contentType, ratio, longMs } of rows.slice(0, SHOWN_SHAPES)) {
      console.log(
        `    ${`${shape} (${contentType})`.padEnd(36)}${ratio.toFixed(1).padStart(6)}x${longMs.toFixed(1).padStart(9)} ms`,
      );
    }
  };
  console.log(`50,000 characters against 5,000, scanned and redacted, ${results.length} hostile inputs`);
  show('Worst growth', results);
  show(
    'Slowest',
    results.toSorted((one, other) => other.longMs - one.longMs),
  );
  judge(
    `At most ${TARGETS.growth}x`,
    results.every(({ ratio }) => ratio <= TARGETS.growth),
  );
}

async function rate(engine: Engine): Promise<void> {
  const version = rspamdVersion();
  console.log('Short texts per second of processor time');
  const rates = await (version ? withRspamd((rspamd) => measureRates(engine, rspamd)) : measureRates(engine));
  console.log(`  Engine: ${whole(rates.engine)}; with validation and JSON: ${whole(rates.engineWithJson)}`);
  if (rates.rspamd === undefined) {
    console.log('  Not compared: rspamd is not installed (Debian: apt-get install rspamd).');
    return;
  }
  const [times, timesWithJson] = [rates.engine / rates.rspamd, rates.engineWithJson / rates.rspamd];
  console.log(`  rspamd ${version}, one worker, over HTTP: ${whole(rates.rspamd)}`);
  console.log(`  The engine is ${times.toFixed(1)}x as fast; with validation and JSON ${timesWithJson.toFixed(1)}x`);
  judge(`At least ${TARGETS.timesRspamd}x`, times >= TARGETS.timesRspamd);
}

function memory(): void {
  const input = JSON.stringify(Array.from({ length: FOOTPRINT_SCANS }, (_, serial) => sampleText(serial)));
  const output = execFileSync(process.execPath, [fileURLToPath(new URL('footprint.js', import.meta.url))], { input });
  const { bareMb, startMs, peakMb } = JSON.parse(output.toString()) as Record<'bareMb' | 'startMs' | 'peakMb', number>;
  console.log(`A fresh process that loads the engine and scans ${whole(FOOTPRINT_SCANS)} texts`);
  console.log(`  First verdict after ${startMs} ms; peak resident memory ${peakMb} MB, ${bareMb} MB before loading`);
  judge(`Under ${TARGETS.megabytes} MB`, peakMb < TARGETS.megabytes);
}

const PARTS = new Map(Object.entries({ memory, rate, growth }));
const asked = process.argv.length > 2 ? process.argv.slice(2) : [...PARTS.keys()];
if (!asked.every((name) => PARTS.has(name))) {
  console.error(`Usage: npm run bench:engine -- [${[...PARTS.keys()].join('] [')}]`);
  process.exit(2);
}

const engine = await loadEngine();
console.log(`Engine ${engine.version}, Node ${process.versions.node}, ${cpus()[0]?.model}\n`);
for (const name of asked) await PARTS.get(name)?.(engine);
