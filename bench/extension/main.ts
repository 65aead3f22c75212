// How much longer a page with 2,000 links takes to load with the extension. Two browsers take turns, in one run.
import { randomBytes } from 'node:crypto';
import { parseArgs } from 'node:util';
import type { Page } from 'playwright-core';
import { EXTENSION, idOf, launchWith, listen } from '../../e2e/browser/testing/extension.ts';

const LINKS = 2000;
const LISTED = 1_000_000;
const MOST_RATIO = 1.1;
const WARM_UP = 3;
const HOST = 'lantern-ferry-7q.org';

const ROUNDS = Number(parseArgs({ options: { rounds: { type: 'string', default: '100' } } }).values.rounds);
if (!Number.isInteger(ROUNDS) || ROUNDS < 1) {
  console.error('Usage: npm run bench:extension -- [--rounds N]');
  process.exit(2);
}

// Every link leads to a site of its own, and the last is one to mark.
const links = Array.from({ length: LINKS - 1 }, (_, index) => `https://www.club${index}.org/news/${index}?from=list`);
const rows = [...links, 'https://paypal-account-verify-7q.top/login'].map((url) => `<li><a href="${url}">Read on</a>`);
const PAGE = `<!doctype html><title>Links</title><ul>${rows.join('\n')}</ul>`;

// A stand-in for the server, so that the extension is paired and holds a large list.
const prefixes = randomBytes(4 * LISTED).toString('base64');
const API = {
  token: 'ssd_bench',
  protection: 'on',
  items: [],
  prefixes,
  cleared: '',
  next: '1',
  edition: '1',
  hasMore: false,
};

const site = await listen(({ url = '' }, response) => {
  if (!url.startsWith('/api/')) return void response.writeHead(200, { 'content-type': 'text/html' }).end(PAGE);
  response.end(JSON.stringify(url.includes('prefixes') ? API : { ...API, prefixes: '' }));
});
const plain = await launchWith([], [HOST], site.port);
const guarded = await launchWith([EXTENSION], [HOST], site.port);

async function load(page: Page, round: number): Promise<number> {
  await page.goto(`http://${HOST}/${round}`);
  return Number(await page.evaluate("performance.getEntriesByType('navigation')[0].loadEventStart"));
}

/** A browser goes on painting after the load event, which must not fall into the other's turn. */
async function rest(page: Page): Promise<void> {
  await page.evaluate('new Promise((done) => requestAnimationFrame(() => requestIdleCallback(() => done())))');
  await page.waitForTimeout(700);
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

try {
  if (guarded.context.serviceWorkers().length === 0) await guarded.context.waitForEvent('serviceworker');
  const [without, within] = [await plain.context.newPage(), await guarded.context.newPage()];
  await within.goto(`chrome-extension://${idOf(EXTENSION)}/options.html`);
  await within.getByLabel('Server address').fill(site.url);
  await within.getByLabel('Pairing code').fill('bench');
  await within.getByRole('button', { name: 'Connect' }).click();
  await within.getByText('Automatic protection is on').waitFor();

  const times = { without: [] as number[], within: [] as number[], marked: [] as number[] };
  for (let round = -WARM_UP; round < ROUNDS; round++) {
    if (round === 0) for (const list of Object.values(times)) list.splice(0);
    times.without.push(await load(without, round));
    await rest(without);
    times.within.push(await load(within, round));
    await within.locator('[data-scamsieve-mark]').waitFor({ state: 'attached' });
    times.marked.push(Number(await within.evaluate('performance.now()')));
    await rest(within);
  }
  const [before, after] = [median(times.without), median(times.within)];
  console.log(`A page with ${LINKS} links, ${LISTED} listed entries, medians of ${ROUNDS} loads:`);
  console.log(`  without the extension  ${before.toFixed(1)} ms`);
  console.log(`  with it                ${after.toFixed(1)} ms, ${(after / before).toFixed(2)} times as long`);
  console.log(`  last link marked after ${median(times.marked).toFixed(0)} ms`);
  if (after > MOST_RATIO * before) {
    console.error(`The target is at most ${MOST_RATIO} times as long.`);
    process.exitCode = 1;
  }
} finally {
  await Promise.all([plain.stop(), guarded.stop()]);
  site.stop();
}
