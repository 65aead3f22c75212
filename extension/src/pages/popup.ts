import type { Verdict } from '@scamsieve/contracts/scan/result';
import { ask } from '../messages.ts';
import { withoutDetails } from '../policy/without-details.ts';
import { t } from '../texts.ts';
import { actions, address, bullets, h, Outcome, query, showPage } from './elements.ts';
import { protectionLine } from './protection.ts';
import { scan } from './scan.ts';

const LONGEST_URL = 4000;
/** The worst come first, and more would push the advice out of sight. */
const MOST_REASONS = 4;

function verdictOf({ riskLevel, redFlags, recommendation, notChecked }: Verdict, hasAdvice: boolean): HTMLElement {
  return h(
    'div',
    { className: `box ${riskLevel}` },
    h('strong', {}, t(riskLevel)),
    riskLevel !== 'low' && bullets(redFlags.slice(0, MOST_REASONS)),
    hasAdvice && h('p', {}, h('strong', {}, recommendation)),
    h('details', {}, h('summary', {}, t('notChecked')), bullets(notChecked.map(({ message }) => message))),
  );
}

async function thisPage(): Promise<HTMLElement> {
  const [{ url = '' } = {}] = await chrome.tabs.query({ active: true, currentWindow: true });
  const judgement = await ask('judgePage', url);
  const heading = h('h2', {}, t('thisSite'));
  if (!judgement) return h('section', {}, heading, h('p', {}, t('leftAlone')));
  const { site, host, level, trustedAs } = judgement;
  // As when it opened, a page is not blamed for an address that was only searched for.
  const judged = (level === 'none' ? withoutDetails(url) : url).slice(0, LONGEST_URL);
  const outcome = new Outcome();
  const report = (): Promise<void> => ask('report', { content: withoutDetails(url), type: 'Fake Website' });
  async function toggleTrust(): Promise<void> {
    await ask('setTrust', { site: trustedAs ?? site, isTrusted: !trustedAs });
    section.replaceWith(await thisPage());
  }
  const section = h(
    'section',
    {},
    heading,
    address(host),
    trustedAs ? h('p', { className: 'box neutral' }, t('isTrusted')) : verdictOf(await scan(judged, 'link'), false),
    actions(
      outcome.button('report', report, { done: 'reported' }),
      outcome.button(trustedAs ? 'distrust' : 'trust', toggleTrust),
    ),
    outcome.element,
  );
  return section;
}

function pasteBox(picked: string): HTMLElement {
  const field = h('textarea', { id: 'content', rows: 3, value: picked, dir: 'auto' });
  const result = h('section', { ariaLive: 'polite' });
  const checking = new Outcome();
  async function check(): Promise<void> {
    const content = field.value;
    result.replaceChildren();
    const verdict = await scan(content);
    const reporting = new Outcome();
    const report = (): Promise<void> => ask('report', { content, type: verdict.scamType ?? 'Other' });
    result.replaceChildren(
      verdictOf(verdict, true),
      actions(reporting.button('report', report, { done: 'reported' })),
      reporting.element,
    );
    result.scrollIntoView({ block: 'nearest' });
  }
  if (picked) void checking.run(check);
  return h(
    'section',
    {},
    h('label', { htmlFor: field.id }, t('paste')),
    field,
    actions(checking.button('check', check, { look: 'primary' })),
    checking.element,
    result,
  );
}

async function main(): Promise<void> {
  const isPicked = query.has('picked');
  const [status, picked] = await Promise.all([ask('status'), isPicked ? ask('takePicked') : '']);
  const page = h('section');
  document.documentElement.classList.toggle('window', isPicked);
  showPage(
    'ScamSieve',
    h('h1', { className: 'unseen' }, 'ScamSieve'),
    !isPicked && page,
    pasteBox(picked),
    h(
      'footer',
      {},
      protectionLine(status),
      actions(new Outcome().button('settings', () => chrome.runtime.openOptionsPage(), { look: 'quiet' })),
      h('small', {}, t('onDevice')),
    ),
  );
  if (!isPicked) page.replaceWith(await thisPage());
}

void main();
