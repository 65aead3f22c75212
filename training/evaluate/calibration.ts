import { groupBy, isWrong, type Outcome } from './outcomes.ts';

export interface Bin {
  from: number;
  to: number;
  rows: number;
  /** The share of all weight that falls in this bin. */
  weight: number;
  /** The mean confidence stated, and the share of those verdicts that were right. */
  stated: number;
  right: number;
}

const EDGES = [0, 0.6, 0.7, 0.8, 0.9, 0.95, 1];

/** Scams and genuine rows weigh the same in all, as does each source among them. */
function weigh(outcomes: readonly Outcome[]): { confidence: number; right: boolean; weight: number }[] {
  const labels = groupBy(outcomes, ({ label }) => label);
  return labels.flatMap(([, labelled]) => {
    const sources = groupBy(labelled, ({ source }) => source);
    return sources.flatMap(([, rows]) =>
      rows.map((row) => ({
        confidence: row.verdict?.confidence ?? 0,
        right: !isWrong(row),
        weight: 1 / (labels.length * sources.length * rows.length),
      })),
    );
  });
}

/** Compares stated confidence with how often "flagged or not" was right. `error` is the weighted mean gap. */
export function calibrate(outcomes: readonly Outcome[]): { bins: Bin[]; error: number } {
  const weighed = weigh(outcomes.filter(({ verdict }) => verdict));
  const bins = EDGES.slice(1).flatMap((to, index) => {
    const from = EDGES[index] ?? 0;
    const rows = weighed.filter(({ confidence }) => confidence >= from && (confidence < to || to === 1));
    const total = (valueOf: (row: (typeof rows)[number]) => number): number =>
      rows.reduce((sum, row) => sum + row.weight * valueOf(row), 0);
    const weight = total(() => 1);
    const stated = total(({ confidence }) => confidence) / weight;
    return rows.length > 0
      ? [{ from, to, rows: rows.length, weight, stated, right: total(({ right }) => +right) / weight }]
      : [];
  });
  return { bins, error: bins.reduce((sum, bin) => sum + bin.weight * Math.abs(bin.stated - bin.right), 0) };
}
