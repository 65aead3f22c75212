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
    const { language, title, text } = await page.evaluate(() => ({
      language: document.documentElement.lang,
      title: document.title,
      text: document.querySelector('main').innerText,
    }));
    const isArabic = language === 'ar';

    note('title', title.trim() ? [] : ['none']);
    note('texts', text.match(/\{\{.*?\}\}|\bundefined\b|\bNaN\b/g) ?? []);
    // Another language changes only the length of the words.
    if (language !== 'en' && !isArabic) return note('phone', await this.show(SMALL_PHONE, 'light'));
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
    return this.page.evaluate(async (chosen) => {
      const root = document.documentElement;
      root.dataset.theme = chosen;
      await new Promise(requestAnimationFrame);
      const excess = root.scrollWidth - root.clientWidth;
      if (excess === 0) return [];
      const sticksOut = (element) => element.getBoundingClientRect().right > root.clientWidth;
      const innermost = [...document.querySelectorAll('main *')].filter(sticksOut).at(-1);
      return [`scrolls sideways by ${excess} px, at ${innermost?.outerHTML.slice(0, 200)}`];
    }, theme);
  }

  private async photograph(pathname: string, view: string) {
    if (!process.env.SCREENSHOTS) return;
    const path = `${process.env.SCREENSHOTS}/${this.name}-${view}${pathname.replaceAll('/', '_')}.jpg`;
    await this.page.screenshot({ path, fullPage: true });
  }
}
