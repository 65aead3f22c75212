import { isPublicPage } from '../policy/addresses.ts';
import { judgeLinks, judgePage, type Judgement } from './judge.ts';
import { connection, isProtected, passed } from './stored.ts';
import { guardTab, showBadge } from './tabs.ts';
import { openWindow, pageAddress, warnBeside } from './windows.ts';

type Sender = chrome.runtime.MessageSender;

export interface Orders {
  /** Its links are marked, and typing a secret on it is told. */
  isWatched: boolean;
  /** The reason to show. */
  notice?: string;
  /** The page is the paired server's, and may ask for a check-up. */
  isOwnServer: boolean;
}

async function isOwnServer({ url, frameId }: Sender): Promise<boolean> {
  const { server, token } = (await connection.read()) ?? {};
  return frameId === 0 && token !== undefined && url !== undefined && new URL(url).origin === server;
}

const isWatched = async ({ tab, url, frameId }: Sender): Promise<boolean> =>
  isPublicPage(frameId === 0 ? url : tab?.url) && (await isProtected());

/** The worst of `addresses`, if any is flagged. */
async function findFlagged(addresses: (string | undefined)[], sender: Sender): Promise<Judgement | undefined> {
  if (!(await isWatched(sender))) return undefined;
  const judged = await Promise.all([...new Set(addresses)].map(judgePage));
  return judged.find((one) => one?.level === 'warning') ?? judged.find((one) => one?.level === 'notice');
}

/**
 * What content scripts may ask. They run beside the page, so the browser's word on who asks is all that counts,
 * and none of these can trust a site, pass a warning or read a setting.
 * `addresses` are the frame's present one and the one that it was opened with, which a page cannot rewrite.
 */
export const CONTENT_REQUESTS = {
  async orders(addresses: string[], sender: Sender): Promise<Orders> {
    const orders = { isWatched: await isWatched(sender), isOwnServer: await isOwnServer(sender) };
    if (sender.frameId !== 0 || sender.tab?.id === undefined) return orders;
    const flagged = await findFlagged(addresses, sender);
    await showBadge(sender.tab.id, flagged !== undefined);
    if (flagged && flagged.url !== addresses[0]) await guardTab(sender.tab.id, flagged.url);
    return { ...orders, notice: flagged?.level === 'notice' ? (flagged.reasons[0] ?? '') : undefined };
  },

  judgeLinks: async (links: { url: string; text: string }[], sender: Sender): Promise<boolean[]> =>
    (await isWatched(sender)) ? judgeLinks(links) : [],

  async typing(addresses: string[], sender: Sender): Promise<void> {
    const flagged = await findFlagged([sender.tab?.url, ...addresses], sender);
    if (!flagged || (await passed.read()).includes(`typing ${flagged.site}`)) return;
    await warnBeside(sender.tab?.id, flagged.url, 'typing');
  },

  async noticeRemoved(addresses: string[], sender: Sender): Promise<void> {
    const flagged = await findFlagged(addresses, sender);
    if (flagged && !flagged.isPassed) await warnBeside(sender.tab?.id, flagged.url, 'resisted');
  },

  async checkUp(_: null, sender: Sender): Promise<boolean> {
    if (!(await isOwnServer(sender))) return false;
    await openWindow(pageAddress('checkup', { tab: String(sender.tab?.id) }));
    return true;
  },
};

export type ContentRequests = typeof CONTENT_REQUESTS;
