import type { Engine } from '@scamsieve/engine/engine';
import { scanOrRefuse } from './outcomes.ts';
import { readJsonLines, type Row } from './rows.ts';

const ACCEPTED = { low: ['low'], high: ['high'], 'not-low': ['medium', 'high'], 'not-high': ['low', 'medium'] };

interface Case extends Pick<Row, 'content' | 'contentType'> {
  kind: string;
  expect: keyof typeof ACCEPTED;
}

const isCase = ({ content, expect }: Partial<Case>): boolean =>
  typeof content === 'string' && expect !== undefined && Object.hasOwn(ACCEPTED, expect);

/** Runs inputs on which other checkers went wrong, and describes each that this one gets wrong. */
export function runKnownFaults(engine: Engine, path: string): { total: number; wrong: string[] } {
  const cases = readJsonLines<Case>(path, isCase);
  const wrong = cases.flatMap((known) => {
    const rated = scanOrRefuse(engine, known)?.riskLevel ?? 'a refusal';
    return ACCEPTED[known.expect].includes(rated) ? [] : [`${known.kind}: expected ${known.expect}, got ${rated}`];
  });
  return { total: cases.length, wrong };
}
