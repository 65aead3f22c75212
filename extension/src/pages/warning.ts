import type { Judgement } from '../background/judge.ts';
import { ask } from '../messages.ts';
import { withoutDetails } from '../policy/without-details.ts';
import { t } from '../texts.ts';
import { actions, address, bullets, closePage, h, Outcome, query, showPage } from './elements.ts';

const url = query.get('url') ?? '';
/** The tab in which a secret is being typed. This page is then a window beside it. */
const typingIn = query.has('typingIn') ? Number(query.get('typingIn')) : undefined;

async function goBack(): Promise<void> {
  await ask('leave', typingIn ?? (await chrome.tabs.getCurrent())?.id ?? -1).finally(() => typingIn && closePage());
}

const proceed = async (): Promise<void> => (typingIn ? closePage() : location.replace(url));

function show({ reasons, site, imitated }: Judgement): void {
  const outcome = new Outcome();
  const title = t(typingIn ? 'typingTitle' : 'warningTitle');
  const pass = (): Promise<void> => ask('pass', typingIn ? `typing ${site}` : site).then(proceed);
  const trust = (): Promise<void> => ask('setTrust', { site, isTrusted: true }).then(proceed);
  const report = (): Promise<void> => ask('report', { content: withoutDetails(url), type: 'Fake Website' });
  // Not a button: the reader is typing, and the next key must not choose for them.
  const heading = h('h1', { tabIndex: -1 }, title);
  showPage(
    title,
    h('section', { className: 'box high' }, heading, h('p', {}, t(typingIn ? 'typingText' : 'warningText'))),
    h(
      'dl',
      {},
      h('dt', {}, t('thisSite')),
      h('dd', {}, address(new URL(url).hostname)),
      imitated && h('dt', {}, t('realSite', { brand: imitated.name })),
      imitated &&
        h(
          'dd',
          {},
          h('a', { href: `https://${imitated.domain}/`, target: typingIn ? '_blank' : '' }, address(imitated.domain)),
        ),
    ),
    reasons.length > 0 && h('section', {}, h('h2', {}, t('why')), bullets(reasons)),
    actions(outcome.button('goBack', goBack, { look: 'primary' }), outcome.button('goOn', pass)),
    h(
      'footer',
      {},
      actions(
        outcome.button('wrong', () => ask('object', url), { look: 'quiet', done: 'wrongSent' }),
        outcome.button('report', report, { look: 'quiet', done: 'reported' }),
        outcome.button('trust', trust, { look: 'quiet' }),
      ),
      outcome.element,
      h('small', {}, t('sendsAddress')),
    ),
  );
  heading.focus();
}

// Only a public web address is judged, so `url` is safe to go on to.
void ask('judgePage', url).then((judgement) => judgement && show(judgement));
