import { Fault, type Reply } from '../messages.ts';
import { t } from '../texts.ts';
import { refresh } from './account.ts';
import { CONTENT_REQUESTS } from './content-requests.ts';
import { REQUESTS } from './page-requests.ts';
import { hasStarted, picked } from './stored.ts';
import { forgetTab, onTabUpdated } from './tabs.ts';
import { openWindow, pageAddress } from './windows.ts';

const REFRESH_MINUTES = 15;

type Handler = (request: unknown, sender: chrome.runtime.MessageSender) => Promise<unknown>;

/** A tab can close, and a server be down, at any moment. Neither is worth more than a line for developers. */
const run = (work: Promise<unknown>): void => void work.catch((error: unknown) => console.debug(error));

async function answer(
  message: { name: string; request: unknown },
  sender: chrome.runtime.MessageSender,
): Promise<Reply> {
  const isOwnPage = sender.url?.startsWith(chrome.runtime.getURL('')) === true;
  const handlers = (isOwnPage ? REQUESTS : CONTENT_REQUESTS) as unknown as Record<string, Handler>;
  try {
    if (!Object.hasOwn(handlers, message.name)) throw new Fault('failed');
    return { value: await handlers[message.name]?.(message.request, sender) };
  } catch (error) {
    return { fault: error instanceof Fault ? error.text : 'failed' };
  }
}

/** No event tells of every way to start, so this runs whenever the background wakes. */
async function start(): Promise<void> {
  if (await hasStarted.read()) return;
  await chrome.contextMenus.removeAll();
  chrome.contextMenus.create({ id: 'link', contexts: ['link'], title: t('menuLink') });
  chrome.contextMenus.create({ id: 'selection', contexts: ['selection'], title: t('menuSelection') });
  await chrome.alarms.create('refresh', { periodInMinutes: REFRESH_MINUTES });
  await hasStarted.change(() => true);
  await refresh();
}

async function checkPicked({ menuItemId, linkUrl, selectionText }: chrome.contextMenus.OnClickData): Promise<void> {
  await picked.change(() => (menuItemId === 'link' ? linkUrl : selectionText) ?? '');
  await openWindow(pageAddress('popup', { picked: '' }));
}

// Keeps the token from content scripts, in the browsers that can.
run(Promise.resolve().then(() => chrome.storage.local.setAccessLevel({ accessLevel: 'TRUSTED_CONTEXTS' })));

run(start());

chrome.runtime.onInstalled.addListener(({ reason }) => {
  if (String(reason) === 'install') run(chrome.runtime.openOptionsPage());
});
// Having a listener is what wakes the background with the browser.
chrome.runtime.onStartup.addListener(() => undefined);
chrome.alarms.onAlarm.addListener(() => run(refresh()));
chrome.contextMenus.onClicked.addListener((click) => run(checkPicked(click)));
chrome.tabs.onUpdated.addListener((tabId, change, tab) => run(onTabUpdated(tabId, change, tab)));
chrome.tabs.onRemoved.addListener((tabId) => run(forgetTab(tabId)));
chrome.runtime.onMessage.addListener((message: Parameters<typeof answer>[0], sender, reply) => {
  run(answer(message, sender).then(reply));
  return true;
});
