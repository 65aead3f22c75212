import { findContentProblem } from '@scamsieve/contracts/scan/content';
import { loadEngine } from '@scamsieve/scan/verdicts/load-engine';
import { franc } from 'franc-min';
import { createHash } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import type { Page } from 'playwright-core';
import { launchChromium } from '../../e2e/browser/testing/chromium.ts';
import { startEmbedded } from '../../e2e/support/embedded.ts';
import { readRows, type Row } from '../../training/evaluate/rows.ts';
import { newPhone, renderScreen } from './phone-screen.ts';

const USAGE = `Usage: npm run measure:screenshots -- --data DIR [options]

  --data DIR     holds check/*.jsonl
  --count N      how many texts, half of them scams (100)
  --skip N       leave out the first N, to try changes on texts that are not measured (0)
  --log FILE     append each text and what was read of it`;
const LONGEST_TEXT = 300;
const TARGET = 0.9;
const THEMES = ['light', 'dark'] as const;
const SCRIPTS = {
  ja: /\p{sc=Hiragana}/u,
  ko: /\p{sc=Hangul}/u,
  zh: /\p{sc=Han}/u,
  ar: /\p{sc=Arabic}/u,
  ru: /\p{sc=Cyrillic}{4}/u,
  hi: /\p{sc=Devanagari}/u,
};
const LATIN: Record<string, string> = { eng: 'en', spa: 'es', fra: 'fr', deu: 'de', ita: 'it', por: 'pt' };

const text = { type: 'string' } as const;
const { values } = parseArgs({ options: { data: text, count: text, skip: text, log: text } });
if (!values.data) {
  console.error(USAGE);
  process.exit(2);
}

/** By the hash of their text, so that the choice is fixed and blind. */
function choose(rows: Row[], skip: number, count: number): Row[] {
  const hashOf = ({ content }: Row): string => createHash('sha256').update(content).digest('hex');
  const short = rows
    .filter(({ content, contentType }) => contentType === 'message' && content.length <= LONGEST_TEXT)
    .filter(({ content }) => !findContentProblem(content, 'message'))
    .sort((one, other) => (hashOf(one) < hashOf(other) ? -1 : 1));
  return ['scam', 'legit'].flatMap((label) =>
    short.filter((row) => row.label === label).slice(skip / 2, (skip + count) / 2),
  );
}

/** The language that its reader would have the page in. */
function languageOf(content: string): string {
  const byScript = Object.entries(SCRIPTS).find(([, letter]) => letter.test(content))?.[0];
  return byScript ?? LATIN[franc(content, { only: Object.keys(LATIN) })] ?? 'en';
}

/** What the real page puts in its box, with no correction. */
async function read(page: Page, buffer: Buffer): Promise<string> {
  await page.getByRole('textbox').fill('');
  await page.locator('[type=file]').first().setInputFiles({ name: 'screen.png', mimeType: 'image/png', buffer });
  await page.locator('progress').waitFor();
  await page.locator('progress').waitFor({ state: 'detached', timeout: 180_000 });
  return page.getByRole('textbox').inputValue();
}

const rows = choose(readRows(values.data), Number(values.skip ?? 0), Number(values.count ?? 100));
const [engine, server, browser] = await Promise.all([loadEngine(), startEmbedded(), launchChromium()]);
const verdictOf = (content: string): string =>
  findContentProblem(content, 'message') ? 'refused' : engine.scan({ content, contentType: 'message' }).riskLevel;
const same = { light: 0, dark: 0, both: 0 };
const waiting = rows.entries();

async function work(): Promise<void> {
  const phone = await newPhone(browser);
  const pages = new Map<string, Page>();
  for (const [index, { content }] of waiting) {
    const locale = languageOf(content);
    const page = pages.get(locale) ?? (await browser.newPage({ locale }));
    if (!pages.has(locale)) await page.goto(server.url);
    pages.set(locale, page);
    const wanted = verdictOf(content);
    let agreeing = 0;
    for (const theme of THEMES) {
      const app = index % 2 ? 'chat' : 'texts';
      const found = await read(page, await renderScreen(phone, { theme, app, received: content }));
      const verdicts = [wanted, verdictOf(found)];
      if (values.log) appendFileSync(values.log, `${JSON.stringify({ theme, locale, verdicts, content, found })}\n`);
      if (verdicts[1] !== wanted) continue;
      same[theme]++;
      agreeing++;
    }
    if (agreeing === THEMES.length) same.both++;
  }
}

try {
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), 4) }, work));
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
console.log(`Engine ${engine.version}. Of ${rows.length} texts, with the text's own verdict:`, same);
process.exitCode = same.both >= TARGET * rows.length ? 0 : 1;
