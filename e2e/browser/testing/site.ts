import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { startTemporaryCluster } from '../../../infra/local/temporary-cluster.ts';
import { runAdmin } from '../../support/admin.ts';
import { ON_CLUSTER, START_TIMEOUT_MS } from '../../support/deployment.ts';
import { startEmbedded } from '../../support/embedded.ts';
import { launchChromium } from './chromium.ts';

const SETTINGS = { GUEST_SCAN_LIMIT: '3', GUEST_ADDRESS_DAILY_LIMIT: '1000', RATE_LIMIT_PER_MINUTE: '10000' };
const STEP_TIMEOUT_MS = 15_000;
/** Most tests are not about the consent prompt, so their guest has already answered it. */
const REFUSE_CONSENT = `try { localStorage['scamsieve.consent'] ??= JSON.stringify({ at: Date.now() }); } catch {}`;
/** Blocked unless a test asks for it, because it would answer for the requests that tests cut off. */
const BLOCKED_WORKER = /Service Worker registration blocked/;

/** With one gateway, so that the local inbox answers at the site's own address. */
async function startCluster(settings) {
  const { cluster, discard } = await startTemporaryCluster({ settings });
  return { url: cluster.url, databaseUrl: cluster.settings.DATABASE_URL, stop: discard };
}

/**
 * Runs the real server and a browser around a file's tests. Each `open` is a new guest.
 * A test fails on any console error, CSP violation or request to another host that it did not allow.
 */
export function setUpSite(settings = {}) {
  let browser: Browser;
  let server: { url: string; dataDir?: string; databaseUrl?: string; stop(): Promise<unknown> };
  let complaints: string[] = [];
  let allowed: RegExp | undefined;

  beforeAll(async () => {
    browser = await launchChromium();
    server = await (ON_CLUSTER ? startCluster : startEmbedded)({ ...SETTINGS, ...settings });
  }, START_TIMEOUT_MS);

  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const unexpected = complaints.filter((complaint) => !allowed?.test(complaint));
    complaints = [];
    allowed = undefined;
    expect(unexpected).toEqual([]);
  });

  afterAll(() => Promise.all([browser?.close(), server?.stop()]));

  const databaseUrl = () => server.databaseUrl ?? readFileSync(join(server.dataDir, 'database-url'), 'utf8');

  return {
    async open(
      path = '/',
      { isAskedConsent, ...options }: BrowserContextOptions & { isAskedConsent?: boolean } = {},
    ): Promise<Page> {
      const context = await browser.newContext({
        baseURL: server.url,
        locale: 'en-GB',
        reducedMotion: 'reduce',
        serviceWorkers: 'block',
        ...options,
      });
      if (!isAskedConsent) await context.addInitScript(REFUSE_CONSENT);
      context.setDefaultTimeout(STEP_TIMEOUT_MS);
      context.on('console', (message) => BLOCKED_WORKER.test(message.text()) || complaints.push(message.text()));
      context.on('weberror', (failure) => complaints.push(failure.error().message));
      context.on('request', (request) => {
        if (new URL(request.url()).origin !== server.url) complaints.push(`Request to ${request.url()}`);
      });
      const page = await context.newPage();
      await page.goto(path);
      await page.getByRole('heading', { level: 1 }).waitFor();
      return page;
    },
    allowComplaint(pattern: RegExp) {
      allowed = pattern;
    },
    dataDir: () => server.dataDir,
    databaseUrl,
    operate: (args: string[], input?: string) => runAdmin({ DATABASE_URL: databaseUrl() }, args, input),
    stopServer: () => server.stop(),
    async startServerAgain() {
      server = await startEmbedded({ ...SETTINGS, ...settings, PORT: new URL(server.url).port });
    },
  };
}
