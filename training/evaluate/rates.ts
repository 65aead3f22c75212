import { groupBy, type Outcome } from './outcomes.ts';

/** A share with its 95% interval. */
export interface Rate {
  value: number;
  low: number;
  high: number;
}

const Z = 1.96;

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Wilson's interval, which stays sound for small counts and for shares near 0 or 1. */
export function rateOf(hits: number, total: number): Rate {
  const value = hits / total;
  const centre = (hits + (Z * Z) / 2) / (total + Z * Z);
  const reach = (Z * Math.sqrt(hits * (1 - value) + (Z * Z) / 4)) / (total + Z * Z);
  return { value, low: Math.max(0, centre - reach), high: Math.min(1, centre + reach) };
}

/** The plain average of independent rates. Their distances to each limit add in quadrature. */
export function averageOf(rates: Rate[]): Rate {
  const value = mean(rates.map((rate) => rate.value));
  const reach = (limit: 'low' | 'high'): number =>
    Math.hypot(...rates.map((rate) => rate[limit] - rate.value)) / rates.length;
  return { value, low: value - reach('low'), high: value + reach('high') };
}

export const MEASURES = {
  caught: { label: 'scam', counts: ({ flagged }: Outcome) => flagged },
  falseAlarms: { label: 'legit', counts: ({ flagged }: Outcome) => flagged },
  genuineHigh: { label: 'legit', counts: ({ verdict }: Outcome) => verdict?.riskLevel === 'high' },
} as const;

export type Measure = keyof typeof MEASURES;

/** Worked out for each source and then averaged, so that a small hard source counts like a large easy one. */
export function measure(outcomes: readonly Outcome[], name: Measure, pooled = false): Rate | undefined {
  const { label, counts } = MEASURES[name];
  const labelled = outcomes.filter((outcome) => outcome.label === label);
  const rates = groupBy(labelled, ({ source }) => (pooled ? '' : source)).map(([, rows]) =>
    rateOf(rows.filter(counts).length, rows.length),
  );
  return rates.length > 0 ? averageOf(rates) : undefined;
}
