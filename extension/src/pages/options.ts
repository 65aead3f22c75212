import type { Status } from '../background/page-requests.ts';
import { ask } from '../messages.ts';
import { t, type TextId } from '../texts.ts';
import { actions, address, h, Outcome, showPage } from './elements.ts';
import { protectionLine } from './protection.ts';

const outcome = new Outcome();

function field(label: TextId, hint: TextId, input: HTMLInputElement): HTMLElement {
  Object.assign(input, { id: label, dir: 'ltr', spellcheck: false, autocomplete: 'off' });
  input.setAttribute('aria-describedby', hint);
  return h(
    'div',
    { className: 'field' },
    h('label', { htmlFor: label }, t(label)),
    input,
    h('small', { id: hint }, t(hint)),
  );
}

function pairingForm(server = ''): HTMLElement {
  const [serverInput, codeInput] = [h('input', { value: server, inputMode: 'url' }), h('input')];
  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void outcome.run(() => ask('connect', { address: serverInput.value, code: codeInput.value }).then(show), 'saved');
  }
  return h(
    'form',
    { onsubmit },
    field('server', 'serverHint', serverInput),
    field('code', 'codeHint', codeInput),
    actions(h('button', { className: 'primary' }, t('connect'))),
  );
}

function pairedWith(server: string): HTMLElement {
  return h(
    'section',
    {},
    h('dl', {}, h('dt', {}, t('server')), h('dd', {}, h('a', { href: `${server}/profile#devices` }, address(server)))),
    actions(
      outcome.button('update', () => ask('update').then(show), { done: 'updated' }),
      outcome.button('disconnect', () => ask('disconnect').then(show)),
    ),
  );
}

function trustedSites({ trusted }: Status): HTMLElement {
  const rows = trusted.map((site) => {
    const button = outcome.button('distrust', () => ask('setTrust', { site, isTrusted: false }).then(show));
    button.ariaLabel = `${t('distrust')}: ${site}`;
    return h('li', {}, address(site), button);
  });
  const list = rows.length > 0 ? h('ul', { className: 'rows' }, ...rows) : h('p', {}, t('noneTrusted'));
  return h('footer', {}, h('h2', {}, t('trustedSites')), list);
}

async function show(): Promise<void> {
  const status = await ask('status');
  const { server, protection } = status;
  const isPaired = server !== undefined && protection !== 'unpaired' && protection !== 'removed';
  showPage(
    `${t('settings')} · ScamSieve`,
    h('h1', {}, t('settings')),
    protectionLine(status),
    isPaired ? pairedWith(server) : pairingForm(server),
    outcome.element,
    h('small', {}, t('privacy')),
    trustedSites(status),
  );
}

void show();
