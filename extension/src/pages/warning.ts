import type { Judgement } from '../background/judge.ts';
import { ask } from '../messages.ts';
import { withoutDetails } from '../policy/without-details.ts';
import { t, type TextId } from '../texts.ts';
import { actions, address, afterAMoment, bullets, closePage, h, Outcome, query, showPage } from './elements.ts';

const url = query.get('url') ?? '';
/** Set when this is a window beside the page's tab, and not in the page's place. */
const beside = query.has('beside') ? Number(query.get('beside')) : undefined;
const isTyping = query.get('why') === 'typing';

async function goBack(): Promise<void> {
  const tabId = beside ?? (await chrome.tabs.getCurrent())?.id ?? -1;
  await ask('leave', { tabId, from: url }).finally(() => beside && closePage());
}

const proceed = async (): Promise<void> => (beside ? closePage() : location.replace(url));

function wordsFor({ level }: Judgement): [title: TextId, text?: TextId] {
  if (isTyping) return ['typingTitle', 'typingText'];
  if (level === 'notice') return ['noticeTitle'];
  return beside ? ['warningTitle'] : ['warningTitle', 'warningText'];
}

function hosts({ host, imitated }: Judgement): HTMLElement {
  const list = h('dl', { className: 'hosts' }, h('div', {}, h('dt', {}, t('thisSite')), h('dd', {}, address(host))));
  if (!imitated) return list;
  const link = h(
    'a',
    { href: `https://${imitated.domain}/`, target: beside ? '_blank' : '' },
    address(imitated.domain),
  );
  list.append(h('div', {}, h('dt', {}, t('realSite', { brand: imitated.name })), h('dd', {}, link)));
  return list;
}

function show(judgement: Judgement): void {
  const { reasons, site } = judgement;
  const [title, text] = wordsFor(judgement);
  const outcome = new Outcome();
  const pass = (): Promise<void> => ask('pass', isTyping ? `typing ${site}` : site).then(proceed);
  const trust = (): Promise<void> => ask('setTrust', { site, isTrusted: true }).then(proceed);
  const report = (): Promise<void> => ask('report', { content: withoutDetails(url), type: 'Fake Website' });
  // Not a button: the reader is typing, and the next key must not choose for them.
  const heading = h('h1', { tabIndex: -1 }, t(title));
  showPage(
    t(title),
    h(
      'section',
      { className: `box ${title === 'noticeTitle' ? 'medium' : 'high'}` },
      heading,
      text && h('p', {}, t(text)),
    ),
    hosts(judgement),
    reasons.length > 0 && h('section', {}, h('h2', {}, t('why')), bullets(reasons)),
    actions(outcome.button('goBack', goBack, { look: 'primary' }), afterAMoment(outcome.button('goOn', pass))),
    h(
      'footer',
      {},
      actions(
        afterAMoment(outcome.button('wrong', () => ask('object', url), { look: 'quiet', done: 'wrongSent' })),
        outcome.button('report', report, { look: 'quiet', done: 'reported' }),
        afterAMoment(outcome.button('trust', trust, { look: 'quiet' })),
      ),
      outcome.element,
      h('small', {}, t('sendsAddress')),
    ),
  );
  heading.focus();
}

// Only a public web address is judged, so `url` is safe to go on to.
// One that has been trusted or cleared since is not accused when its warning is opened again.
void ask('judgePage', url).then((judgement) => judgement && (judgement.level === 'none' ? proceed() : show(judgement)));
