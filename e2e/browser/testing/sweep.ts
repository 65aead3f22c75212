import type { Page } from 'playwright-core';
import { findViolations } from './axe.ts';

const DESKTOP = { width: 1280, height: 720 };
const ZOOMED_TO_200 = { width: 640, height: 360 };
const SMALL_PHONE = { width: 320, height: 640 };

/** All that another theme and a narrower screen can break. */
const VISUAL_RULES = ['color-contrast', 'link-in-text-block', 'target-size', 'scrollable-region-focusable'];

/** Takes one open page from route to route. With SCREENSHOTS set to a folder, it saves a picture of each. */
export class Sweep {
  readonly faults: string[] = [];
  private readonly pending = new Set();

  constructor(
    private readonly page: Page,
    private readonly name: string,
  ) {
    page.on('request', (request) => /\/stream$|worker/.test(request.url()) || this.pending.add(request));
    page.on('requestfinished', (request) => this.pending.delete(request));
    page.on('requestfailed', (request) => this.pending.delete(request));
  }

  async go(address: string) {
    await this.page.setViewportSize(DESKTOP);
    await this.page.evaluate((to) => {
      history.pushState(null, '', to);
      dispatchEvent(new PopStateEvent('popstate'));
      scrollTo(0, 0);
    }, address);
    await this.settle();
    const { pathname } = new URL(this.page.url());
    if (!address.startsWith(pathname)) this.faults.push(`${address} led to ${pathname}`);
  }

  async visit(address: string) {
    // The landing page loads its lower sections for an anchor.
    await this.go(address === '/' ? '/#cyber-map' : address);
    await this.check();
  }

  async check() {
    const { page } = this;
    await this.settle();
    const { pathname } = new URL(page.url());
    const note = (view, faults) => this.faults.push(...faults.map((fault) => `${pathname}, ${view}: ${fault}`));
    // They are the same on every page.
    const exclude = pathname === '/' ? [] : ['#root > div > footer', '#root > div > div > header'];
    const isArabic = (await page.locator('html').getAttribute('dir')) === 'rtl';

    note('title', (await page.title()).trim() ? [] : ['none']);
    note('texts', (await page.locator('main').innerText()).match(/\{\{.*?\}\}|\bundefined\b|\bNaN\b/g) ?? []);
    note('desktop', await this.show(DESKTOP, 'light'));
    if (!isArabic) note('light', await findViolations(page, { exclude }));
    if (!isArabic) await this.photograph(pathname, 'desktop');
    note('200% zoom', await this.show(ZOOMED_TO_200, 'light'));
    note('phone', await this.show(SMALL_PHONE, isArabic ? 'light' : 'dark'));
    note('phone', await findViolations(page, { exclude, ...(!isArabic && { rules: VISUAL_RULES }) }));
    await this.photograph(pathname, 'phone');
  }

  /** Until no request is under way and nothing says that it is loading, for two frames running. */
  private async settle() {
    for (let calmFrames = 0; calmFrames < 2;) {
      await this.page.waitForFunction(
        () => document.querySelector('main h1')?.checkVisibility() && !document.querySelector('[class*=_waiting_]'),
      );
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
      calmFrames = this.pending.size === 0 ? calmFrames + 1 : 0;
    }
  }

  private async show(size: typeof DESKTOP, theme: string) {
    await this.page.setViewportSize(size);
    const excess = await this.page.evaluate(async (chosen) => {
      const root = document.documentElement;
      root.dataset.theme = chosen;
      await new Promise(requestAnimationFrame);
      return root.scrollWidth - root.clientWidth;
    }, theme);
    return excess > 0 ? [`scrolls sideways by ${excess} px`] : [];
  }

  private async photograph(pathname: string, view: string) {
    if (!process.env.SCREENSHOTS) return;
    const path = `${process.env.SCREENSHOTS}/${this.name}-${view}${pathname.replaceAll('/', '_')}.jpg`;
    await this.page.screenshot({ path, fullPage: true });
  }
}
