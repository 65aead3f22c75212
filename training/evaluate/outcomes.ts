import { parse } from '@scamsieve/contracts/parse';
import { ProblemError } from '@scamsieve/contracts/problems';
import { scanRequestSchema } from '@scamsieve/contracts/scan/request';
import type { Verdict } from '@scamsieve/contracts/scan/result';
import type { Engine } from '@scamsieve/engine/engine';
import { halfOf, type Half, type Row } from './rows.ts';

export interface Outcome extends Row {
  half: Half;
  /** Absent when the request was refused. */
  verdict: Verdict | undefined;
  flagged: boolean;
}

/** Scans as the API does, so that a row which the API would refuse is refused here too. */
export function scanOrRefuse(
  engine: Engine,
  { content, contentType }: Pick<Row, 'content' | 'contentType'>,
): Verdict | undefined {
  try {
    return engine.scan(parse(scanRequestSchema, { content, contentType }));
  } catch (error) {
    if (error instanceof ProblemError) return undefined;
    throw error;
  }
}

/** A refusal is wrong either way: a miss for a scam, and a false alarm for a genuine row. */
export function toOutcome(engine: Engine, row: Row): Outcome {
  const verdict = scanOrRefuse(engine, row);
  const flagged = verdict ? verdict.riskLevel !== 'low' : row.label === 'legit';
  return { ...row, half: halfOf(row.content), verdict, flagged };
}

export const isWrong = ({ flagged, label }: Outcome): boolean => flagged !== (label === 'scam');

export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): [string, Item[]][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups].sort(([one], [other]) => one.localeCompare(other));
}
