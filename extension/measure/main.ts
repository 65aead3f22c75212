// How often the automatic warnings would fire on labelled links, with no threat list.
import { parseLinkModel } from '@scamsieve/engine/links/model/link-model';
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { halfOf, readRows } from '../../training/evaluate/rows.ts';
import { isPublicPage } from '../src/policy/addresses.ts';
import { checkPage, levelOf, NOTICE_FROM, type Level } from '../src/policy/policy.ts';

const MOST_FALSE_NOTICES = 0.003;

const { data } = parseArgs({ options: { data: { type: 'string' } } }).values;
if (!data) {
  console.error('Usage: npm run measure:extension -- --data DIR');
  process.exit(2);
}

const model = parseLinkModel(readFileSync(new URL('../../libs/engine/models/links.bin', import.meta.url)));

/** As a browser would show it, once opened. */
function levelWhenOpened(content: string): Level {
  const typed = /^[a-z]+:\/\//iu.test(content.trim()) ? content.trim() : `https://${content.trim()}`;
  return isPublicPage(typed) ? levelOf(checkPage(new URL(typed).href, model)) : 'none';
}

const rows = readRows(data)
  .filter(({ contentType }) => contentType === 'link')
  .map(({ content, label }) => ({ label, half: halfOf(content), level: levelWhenOpened(content) }));

console.log(`A notice needs log-odds of ${NOTICE_FROM}, chosen on the read half.\n`);
console.log('| Links | Half | Rows | Notice or warning | Full warning |\n|---|---|---|---|---|');
for (const label of ['legit', 'scam']) {
  for (const half of ['read', 'held', 'both']) {
    const part = rows.filter((row) => row.label === label && (half === 'both' || row.half === half));
    const flagged = part.filter(({ level }) => level !== 'none').length;
    const warned = part.filter(({ level }) => level === 'warning').length;
    const share = (count: number): string => `${count} (${((100 * count) / part.length).toFixed(2)}%)`;
    console.log(
      `| ${label === 'legit' ? 'Genuine' : 'Scam'} | ${half} | ${part.length} | ${share(flagged)} | ${share(warned)} |`,
    );
    if (label === 'legit' && half === 'both' && flagged > MOST_FALSE_NOTICES * part.length) process.exitCode = 1;
  }
}
if (process.exitCode) console.error(`\nMore than ${100 * MOST_FALSE_NOTICES}% of the genuine links get a notice.`);
