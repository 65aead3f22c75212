import { LOOK_AGAIN } from '../messages.ts';
import { judgePage } from './judge.ts';
import { isProtected, waysBack } from './stored.ts';

const BADGE_COLOUR = '#b01e22';

export const pageAddress = (page: string, query: Record<string, string>): string =>
  chrome.runtime.getURL(`${page}.html?${new URLSearchParams(query).toString()}`);

export async function openWindow(url: string): Promise<void> {
  await chrome.windows.create({ url, type: 'popup', width: 520, height: 720, focused: true });
}

/** Most tabs have no content script to answer. */
const tell = (tabId: number, frameId?: number): Promise<unknown> =>
  chrome.tabs.sendMessage(tabId, LOOK_AGAIN, frameId === undefined ? {} : { frameId }).catch(() => undefined);

/** The warning is a page of the extension's own, in the hostile page's place, where that cannot reach it. */
export async function guardTab(tabId: number, url: string | undefined, hasLoaded: boolean): Promise<void> {
  if (!(await isProtected())) return;
  const judgement = await judgePage(url);
  // The look-up may have taken a while.
  if (!url || (await chrome.tabs.get(tabId)).url !== url) return;
  if (judgement?.level === 'warning' && !judgement.isPassed) {
    await chrome.tabs.update(tabId, { url: pageAddress('warning', { url }) });
    return;
  }
  const isFlagged = judgement !== undefined && judgement.level !== 'none';
  await chrome.action.setBadgeText({ tabId, text: isFlagged ? '!' : '' });
  if (isFlagged) await chrome.action.setBadgeBackgroundColor({ tabId, color: BADGE_COLOUR });
  else if (hasLoaded && /^https?:/u.test(url)) await waysBack.change((ways) => ({ ...ways, [tabId]: url }));
}

export async function onTabUpdated(
  tabId: number,
  change: chrome.tabs.OnUpdatedInfo,
  tab: chrome.tabs.Tab,
): Promise<void> {
  if (!change.url && !change.status) return;
  await guardTab(tabId, tab.url, tab.status === 'complete');
  // A page can change its address without loading.
  if (change.url) await tell(tabId, 0);
}

export const forgetTab = (tabId: number): Promise<void> =>
  waysBack.change((ways) => Object.fromEntries(Object.entries(ways).filter(([id]) => id !== String(tabId))));

/** Not by the tab's history, which the page that is being left may have filled. */
export async function leave(tabId: number): Promise<void> {
  const url = (await waysBack.read())[tabId];
  await forgetTab(tabId);
  if (url) return void (await chrome.tabs.update(tabId, { url }));
  await chrome.tabs.create({ windowId: (await chrome.tabs.get(tabId)).windowId });
  await chrome.tabs.remove(tabId);
}

/** After a change of the connection or of the trusted sites. */
export async function lookAtAllTabs(): Promise<void> {
  const tabs = await chrome.tabs.query({});
  await Promise.allSettled(tabs.flatMap(({ id, url }) => (id === undefined ? [] : guardTab(id, url, false))));
  // A frozen tab answers only when it wakes.
  for (const { id } of tabs) if (id !== undefined) void tell(id);
}
