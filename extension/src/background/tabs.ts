import { LOOK_AGAIN } from '../messages.ts';
import { judgePage, type Judgement } from './judge.ts';
import { isProtected, waysBack } from './stored.ts';
import { pageAddress, warnBeside } from './windows.ts';

const BADGE_COLOUR = '#b01e22';
const LEAVING_MS = 3000;

const leaving = new Map<number, ReturnType<typeof setTimeout>>();

const isSameSite = (one: string, other: string | undefined): boolean =>
  other !== undefined && URL.canParse(other) && new URL(one).origin === new URL(other).origin;

/** Most tabs have no content script to answer. */
const tell = (tabId: number, frameId?: number): Promise<unknown> =>
  chrome.tabs.sendMessage(tabId, LOOK_AGAIN, frameId === undefined ? {} : { frameId }).catch(() => undefined);

export async function showBadge(tabId: number, isFlagged: boolean): Promise<void> {
  await chrome.action.setBadgeText({ tabId, text: isFlagged ? '!' : '' });
  if (isFlagged) await chrome.action.setBadgeBackgroundColor({ tabId, color: BADGE_COLOUR });
}

/** The reader may have left during the look-up. Only the origin tells, since a page can rewrite the rest. */
const mustStop = async (tabId: number, { level, isPassed, url }: Judgement): Promise<boolean> =>
  level === 'warning' && !isPassed && isSameSite(url, (await chrome.tabs.get(tabId)).url);

/** A page can hold on to its tab, by asking whether the reader really wants to leave. */
async function warnIfStillThere(tabId: number, url: string): Promise<void> {
  leaving.delete(tabId);
  const judgement = await judgePage(url);
  if (judgement && (await mustStop(tabId, judgement))) await warnBeside(tabId, url, 'resisted');
}

/** The warning is a page of the extension's own, in the hostile page's place, where that cannot reach it. */
export async function guardTab(tabId: number, url: string | undefined): Promise<Judgement | undefined> {
  const judgement = (await isProtected()) ? await judgePage(url) : undefined;
  if (!judgement || !(await mustStop(tabId, judgement))) return judgement;
  const makeSure = (): void => void warnIfStillThere(tabId, judgement.url).catch(() => undefined);
  if (!leaving.has(tabId)) leaving.set(tabId, setTimeout(makeSure, LEAVING_MS));
  await chrome.tabs.update(tabId, { url: pageAddress('warning', { url: judgement.url }) });
  return judgement;
}

/** The warning has taken the page's place. */
function settleTab(tabId: number): void {
  clearTimeout(leaving.get(tabId));
  leaving.delete(tabId);
}

export async function onTabUpdated(
  tabId: number,
  change: chrome.tabs.OnUpdatedInfo,
  { url = '', status }: chrome.tabs.Tab,
): Promise<void> {
  if (!/^https?:/u.test(url)) return settleTab(tabId);
  if ((!change.url && !change.status) || !(await isProtected())) return;
  const isCalm = ((await guardTab(tabId, url))?.level ?? 'none') === 'none';
  if (isCalm && status === 'complete') await waysBack.change((ways) => ({ ...ways, [tabId]: url }));
  // A page can change its address without loading.
  if (change.url) await tell(tabId, 0);
}

export const forgetTab = (tabId: number): Promise<void> =>
  waysBack.change((ways) => Object.fromEntries(Object.entries(ways).filter(([id]) => id !== String(tabId))));

/** Not by the tab's history, which the page that is being left may have filled. */
export async function leave({ tabId, from }: { tabId: number; from: string }): Promise<void> {
  const url = (await waysBack.read())[tabId];
  await forgetTab(tabId);
  if (url && !isSameSite(from, url)) return void (await chrome.tabs.update(tabId, { url }));
  await chrome.tabs.create({ windowId: (await chrome.tabs.get(tabId)).windowId });
  await chrome.tabs.remove(tabId);
}

/** After a change of the connection or of the trusted sites. */
export async function lookAtAllTabs(): Promise<void> {
  const tabs = await chrome.tabs.query({});
  await Promise.allSettled(tabs.flatMap(({ id, url }) => (id === undefined ? [] : guardTab(id, url))));
  // A frozen tab answers only when it wakes.
  for (const { id } of tabs) if (id !== undefined) void tell(id);
}
