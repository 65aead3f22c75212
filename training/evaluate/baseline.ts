import { groupBy, type Outcome } from './outcomes.ts';
import { measure, MEASURES, type Measure } from './rates.ts';

/** Percentages, by content type or by `type/source`. */
export type Figures = Record<string, Partial<Record<Measure, number>>>;

/** How many points a figure may slip. One source may slip further, since a better model still trades between them. */
const SLACK = { overall: 0.5, source: 3 };

const MEASURE_NAMES = Object.keys(MEASURES) as Measure[];

export function figuresOf(outcomes: readonly Outcome[]): Figures {
  const groups = [
    ...groupBy(outcomes, ({ contentType }) => contentType),
    ...groupBy(outcomes, ({ contentType, source }) => `${contentType}/${source}`),
  ];
  const figures: Figures = {};
  for (const [key, rows] of groups) {
    for (const name of MEASURE_NAMES) {
      const rate = measure(rows, name);
      if (rate) (figures[key] ??= {})[name] = Math.round(rate.value * 10_000) / 100;
    }
  }
  return figures;
}

const sourcesOf = (figures: Figures, contentType: string): string =>
  Object.keys(figures)
    .filter((key) => key.startsWith(`${contentType}/`))
    .sort()
    .join();

/** Only like is compared with like: an average counts when it is over the same sources. */
export function compareFigures(now: Figures, baseline: Figures): { compared: number; regressions: string[] } {
  const regressions: string[] = [];
  let compared = 0;
  for (const [key, figures] of Object.entries(now)) {
    const overall = !key.includes('/');
    if (overall && sourcesOf(now, key) !== sourcesOf(baseline, key)) continue;
    for (const name of MEASURE_NAMES) {
      const [before, after] = [baseline[key]?.[name], figures[name]];
      if (before === undefined || after === undefined) continue;
      compared++;
      const slip = name === 'caught' ? before - after : after - before;
      if (slip > (overall ? SLACK.overall : SLACK.source)) regressions.push(`${key} ${name}: ${before}% → ${after}%`);
    }
  }
  return { compared, regressions };
}
