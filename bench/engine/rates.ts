import { parse } from '@scamsieve/contracts/parse';
import { scanRequestSchema } from '@scamsieve/contracts/scan/request';
import type { Engine } from '@scamsieve/engine/engine';
import { sampleText } from '../texts.ts';
import type { Rspamd } from './rspamd.ts';

const ROUNDS = 5;
const TEXTS_PER_ROUND = 2000;
/** The compiler is at work for the first 15,000 scans or so. */
const WARM_UP_ROUNDS = 5;
const CONNECTIONS = 8;

/** Texts per second of processor time, which is the rate of one core that has nothing else to do. */
export interface Rates {
  engine: number;
  /** With the request parsed and validated, and the verdict written as JSON. */
  engineWithJson: number;
  rspamd: number | undefined;
}

const median = (values: number[]): number | undefined => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Counts the whole process, so the garbage collector's and the compiler's threads are charged too. */
function rateOf(texts: string[], scan: (text: string) => unknown): number {
  const before = process.cpuUsage();
  for (const text of texts) scan(text);
  const { user, system } = process.cpuUsage(before);
  return texts.length / ((user + system) / 1e6);
}

/** Counts the worker alone, and not the client that feeds it. */
async function rspamdRate(texts: string[], rspamd: Rspamd): Promise<number> {
  const waiting = texts.values();
  const before = rspamd.cpuSeconds();
  const feed = async (): Promise<void> => {
    for (const text of waiting) await rspamd.scan(text);
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, feed));
  return texts.length / (rspamd.cpuSeconds() - before);
}

/** Medians of rounds in which each scans the same distinct texts in turn. */
export async function measureRates(engine: Engine, rspamd?: Rspamd): Promise<Rates> {
  const bare = (content: string): unknown => engine.scan({ content });
  const withJson = (body: string): unknown => JSON.stringify(engine.scan(parse(scanRequestSchema, JSON.parse(body))));
  const rounds: Rates[] = [];
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
    const texts = Array.from({ length: TEXTS_PER_ROUND }, (_, index) => sampleText(round * TEXTS_PER_ROUND + index));
    const bodies = texts.map((content) => JSON.stringify({ content }));
    rounds.push({
      engine: rateOf(texts, bare),
      engineWithJson: rateOf(bodies, withJson),
      rspamd: rspamd && (await rspamdRate(texts, rspamd)),
    });
  }
  const medianOf = (name: keyof Rates): number | undefined =>
    median(rounds.slice(WARM_UP_ROUNDS).flatMap((rates) => rates[name] ?? []));
  return {
    engine: medianOf('engine') ?? 0,
    engineWithJson: medianOf('engineWithJson') ?? 0,
    rspamd: medianOf('rspamd'),
  };
}
