import { createEngine, type Engine } from '@scamsieve/engine/engine';
import { loadEngine } from '@scamsieve/scan/verdicts/load-engine';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { compareFigures, figuresOf, type Figures } from './baseline.ts';
import { runKnownFaults } from './known-faults.ts';
import { toOutcome } from './outcomes.ts';
import { readableErrors, report } from './report.ts';
import { readRows } from './rows.ts';

const BASELINE = new URL('baseline.json', import.meta.url);
const USAGE = `Usage: npm run evaluate -- --data DIR [options]

  --data DIR         holds check/*.jsonl or *.jsonl, with rows of {content, contentType, label, source}
  --cases FILE       known faults to run (default: DIR/../cases/known-faults.jsonl, if it exists)
  --only TYPE        message, link or phone
  --rules-only       leave the models out, and skip the comparison with the baseline
  --errors FILE      write the wrong verdicts of the read half there
  --update-baseline  make these figures the baseline`;

const text = { type: 'string' } as const;
const flag = { type: 'boolean' } as const;
const OPTIONS = { data: text, cases: text, only: text, errors: text, 'rules-only': flag, 'update-baseline': flag };

function checkKnownFaults(engine: Engine, path: string): string[] {
  const { total, wrong } = runKnownFaults(engine, path);
  console.log(`Known faults: ${total - wrong.length} of ${total} right`);
  return wrong;
}

function checkBaseline(figures: Figures, update: boolean): string[] {
  const baseline = JSON.parse(readFileSync(BASELINE, 'utf8')) as Figures;
  if (update) {
    writeFileSync(BASELINE, `${JSON.stringify({ ...baseline, ...figures }, null, 2)}\n`);
    console.log('Baseline: updated');
    return [];
  }
  const { compared, regressions } = compareFigures(figures, baseline);
  console.log(`Baseline: ${compared} figures compared, ${regressions.length} worse`);
  return regressions;
}

async function evaluate(): Promise<string[]> {
  const { values } = parseArgs({ options: OPTIONS });
  if (!values.data || (values['rules-only'] && values['update-baseline'])) throw new Error(USAGE);
  const rows = readRows(values.data).filter(({ contentType }) => contentType === (values.only ?? contentType));
  if (rows.length === 0) throw new Error(`No rows to evaluate.\n\n${USAGE}`);

  const engine = values['rules-only'] ? createEngine() : await loadEngine();
  const outcomes = rows.map((row) => toOutcome(engine, row));
  console.log(`Engine ${engine.version}, threat lists off\n\n${report(outcomes)}`);
  if (values.errors) writeFileSync(values.errors, readableErrors(outcomes));

  const cases = values.cases ?? join(values.data, '../cases/known-faults.jsonl');
  return [
    ...(values.cases || existsSync(cases) ? checkKnownFaults(engine, cases) : []),
    ...(values['rules-only'] ? [] : checkBaseline(figuresOf(outcomes), values['update-baseline'] ?? false)),
  ];
}

try {
  const failures = await evaluate();
  for (const failure of failures) console.error(`FAILED ${failure}`);
  process.exitCode = failures.length > 0 ? 1 : 0;
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 2;
}
