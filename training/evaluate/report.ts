import { francAll } from 'franc-min';
import { calibrate } from './calibration.ts';
import { groupBy, isWrong, type Outcome } from './outcomes.ts';
import { measure, type Rate } from './rates.ts';

/** Nearly all of this source lies under domains that the brand table was built from. */
const SOURCE_SEEN_IN_BRAND_TABLE = 'account_pages';

const LANGUAGES = new Map(
  'eng:en spa:es fra:fr deu:de ita:it por:pt cmn:zh jpn:ja kor:ko arb:ar rus:ru hin:hi nld:nl'
    .split(' ')
    .map((pair) => [pair.slice(0, 3), pair.slice(4)]),
);
const MEASURE_HEADINGS = ['Scams', 'Genuine', 'Caught', 'False alarms', 'Genuine rated high'];

const percent = (share: number): string => (100 * share).toFixed(1);
const withInterval = (rate: Rate | undefined): string =>
  rate ? `${percent(rate.value)}% (${percent(rate.low)}–${percent(rate.high)})` : '';

function table(title: string, rows: string[][]): string {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const line = (cells: string[]): string =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`;
  const [heading = [], ...body] = rows;
  return [`${title}\n`, line(heading), line(widths.map((width) => '-'.repeat(width))), ...body.map(line), ''].join(
    '\n',
  );
}

function cells(outcomes: readonly Outcome[], pooled = false): string[] {
  const scams = outcomes.filter(({ label }) => label === 'scam').length;
  const rates = (['caught', 'falseAlarms', 'genuineHigh'] as const).map((name) => measure(outcomes, name, pooled));
  return [String(scams), String(outcomes.length - scams), ...rates.map(withInterval)];
}

function overall(name: string, outcomes: readonly Outcome[]): string[][] {
  const halves = groupBy(outcomes, ({ half }) => half).reverse();
  return [[name, 'both', ...cells(outcomes)], ...halves.map(([half, rows]) => ['', half, ...cells(rows)])];
}

function summary(byType: [string, Outcome[]][]): string {
  const rows = byType.flatMap(([type, outcomes]) => {
    const unseen = outcomes.filter(({ source }) => source !== SOURCE_SEEN_IN_BRAND_TABLE);
    const without = unseen.length < outcomes.length ? overall(`${type}, no ${SOURCE_SEEN_IN_BRAND_TABLE}`, unseen) : [];
    return [...overall(type, outcomes), ...without];
  });
  return table('Averaged over sources, with 95% intervals', [['', 'Half', ...MEASURE_HEADINGS], ...rows]);
}

function bySource(type: string, outcomes: readonly Outcome[]): string {
  const rows = groupBy(outcomes, ({ source }) => source).map(([source, group]) => [source, ...cells(group)]);
  return table(`By source: ${type}`, [['Source', ...MEASURE_HEADINGS], ...rows]);
}

function guessLanguage({ content }: Outcome): string {
  const [best] = francAll(content.replace(/\S*[/@\d]\S*/gu, ''), { only: [...LANGUAGES.keys()] });
  return LANGUAGES.get(best?.[0] ?? '') ?? 'unknown';
}

function byLanguage(outcomes: readonly Outcome[]): string {
  const rows = groupBy(outcomes, guessLanguage).map(([language, group]) => [language, ...cells(group, true)]);
  return table('By language, guessed from the text, sources pooled: message', [
    ['Language', ...MEASURE_HEADINGS],
    ...rows,
  ]);
}

function calibration(type: string, outcomes: readonly Outcome[]): string {
  const { bins, error } = calibrate(outcomes);
  const rows = bins.map(({ from, to, rows: count, stated, right }) => [
    `${from}–${to}`,
    String(count),
    `${percent(stated)}%`,
    `${percent(right)}%`,
  ]);
  const title = `Calibration, with labels and sources weighted equally: ${type} (mean gap ${percent(error)} points)`;
  return table(title, [['Confidence', 'Rows', 'Stated', 'Right'], ...rows]);
}

/** Markdown tables of counts and shares only: no row is quoted. */
export function report(outcomes: readonly Outcome[]): string {
  const byType = groupBy(outcomes, ({ contentType }) => contentType);
  const details = byType.flatMap(([type, rows]) => [
    bySource(type, rows),
    ...(type === 'message' ? [byLanguage(rows)] : []),
    ...(new Set(rows.map(({ label }) => label)).size > 1 ? [calibration(type, rows)] : []),
  ]);
  return [summary(byType), ...details].join('\n');
}

/** The wrong verdicts as JSON Lines. The held half is never shown. */
export function readableErrors(outcomes: readonly Outcome[]): string {
  return outcomes
    .filter((outcome) => outcome.half === 'read' && isWrong(outcome))
    .map(({ source, label, verdict, content }) => {
      const signals = verdict?.signals.map(({ id }) => id);
      return `${JSON.stringify({ source, label, score: verdict?.score, signals, content })}\n`;
    })
    .join('');
}
