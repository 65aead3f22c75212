import type { DomainTable } from './domain-table.ts';
import type { Features, Part } from './features.ts';
import { Forest } from './forest.ts';

export const LINK_MODEL_FILE = 'links.bin';
const FORMAT = 'scamsieve-links-1';
const ALIGNMENT = 8;

interface Header {
  format: string;
  buckets: number;
  domains: number;
  nodes: number;
  scorers: { scale: number; bias: number }[];
  /** Which scorer reads which part of the address. */
  readings: { scorer: number; part: Part }[];
  roots: number[];
}

/** Linear scores of each part of an address, joined by boosted trees. training/links writes the file. */
export interface LinkModel {
  domains: DomainTable;
  readings: { part: Part; weights: Int8Array; scale: number; bias: number }[];
  trees: Forest;
}

const damaged = (): Error => new Error(`${LINK_MODEL_FILE} is damaged or from another version of ScamSieve.`);

function readHeader(bytes: Uint8Array): Header {
  try {
    const header = JSON.parse(new TextDecoder().decode(bytes)) as Header;
    if (header.format === FORMAT) return header;
  } catch {
    // Reported below, like a header of another format.
  }
  throw damaged();
}

/** The file is a line of JSON and then arrays, each padded to a multiple of eight bytes. */
export function parseLinkModel(bytes: Uint8Array): LinkModel {
  // Bytes that are part of a larger buffer are copied, because typed arrays need an aligned start.
  const { buffer } = bytes.length === bytes.buffer.byteLength ? bytes : new Uint8Array(bytes);
  let offset = 0;
  const take = (length: number): number => {
    const start = offset;
    offset += Math.ceil(length / ALIGNMENT) * ALIGNMENT;
    if (offset > buffer.byteLength) throw damaged();
    return start;
  };

  const headerLength = bytes.indexOf(0x0a) + 1;
  const { buckets, domains, nodes, scorers, readings, roots } = readHeader(
    bytes.subarray(take(headerLength), headerLength),
  );
  const weighted = scorers.map((scorer) => ({ ...scorer, weights: new Int8Array(buffer, take(buckets), buckets) }));
  return {
    readings: readings.map(({ scorer, part }) => {
      const found = weighted[scorer];
      if (!found) throw damaged();
      return { part, ...found };
    }),
    trees: new Forest({
      roots,
      inputs: new Int16Array(buffer, take(2 * nodes), nodes),
      values: new Float64Array(buffer, take(8 * nodes), nodes),
      rights: new Uint32Array(buffer, take(4 * nodes), nodes),
    }),
    domains: {
      keys: new Uint32Array(buffer, take(4 * domains), domains),
      checks: new Uint16Array(buffer, take(2 * domains), domains),
      flags: new Uint8Array(buffer, take(domains), domains),
    },
  };
}

function scorePart({ weights, scale, bias }: LinkModel['readings'][number], hashes: number[]): number {
  if (hashes.length === 0) return 0;
  let sum = 0;
  for (const hash of hashes) sum += weights[hash & (weights.length - 1)] ?? 0;
  return (sum * scale) / Math.sqrt(hashes.length) + bias;
}

/** The log-odds that an address with these features is a scam. */
export function predict({ readings, trees }: LinkModel, { hashes, measures }: Features): number {
  return trees.score(readings.map((reading) => scorePart(reading, hashes[reading.part])).concat(measures));
}
