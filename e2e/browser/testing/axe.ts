import axe from 'axe-core';
import type { Page } from 'playwright-core';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

interface Scope {
  /** Only these rules. */
  rules?: string[];
  /** Selectors of what is left out. */
  exclude?: string[];
}

/** One line for each element that breaks a rule. */
export async function findViolations(page: Page, { rules, exclude = [] }: Scope = {}) {
  // Evaluated, because the page's Content Security Policy refuses an added script tag.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const options = { runOnly: rules ?? WCAG_22_AA, resultTypes: ['violations'], preload: false };
  const run = `axe.run(${JSON.stringify({ exclude })}, ${JSON.stringify(options)}).then((all) => all.violations)`;
  const violations = await page.evaluate<axe.Result[]>(run);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}
