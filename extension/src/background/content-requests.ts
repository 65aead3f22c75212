import { isPublicPage } from '../policy/addresses.ts';
import { judgeLinks, judgePage } from './judge.ts';
import { connection, passed } from './stored.ts';
import { openWindow, pageAddress } from './tabs.ts';

type Sender = chrome.runtime.MessageSender;

export interface Orders {
  marksLinks: boolean;
  /** The page has a notice, so typing a secret on it is worth a stronger one. */
  watchesTyping: boolean;
  /** The reason to show. */
  notice?: string;
  /** The page is the paired server's, and may ask for a check-up. */
  isOwnServer: boolean;
}

async function isOwnServer({ url, frameId }: Sender): Promise<boolean> {
  const { server, token } = (await connection.read()) ?? {};
  return frameId === 0 && token !== undefined && url !== undefined && new URL(url).origin === server;
}

const isWatched = async ({ tab }: Sender): Promise<boolean> =>
  isPublicPage(tab?.url) && (await connection.read())?.protection === 'on';

/**
 * What content scripts may ask. They run beside the page, so the browser's word on who asks is all that counts,
 * and none of these can trust a site, pass a warning or read a setting.
 */
export const CONTENT_REQUESTS = {
  async orders(_: null, sender: Sender): Promise<Orders> {
    const marksLinks = await isWatched(sender);
    const judgement = marksLinks ? await judgePage(sender.tab?.url) : undefined;
    const isFlagged = judgement !== undefined && judgement.level !== 'none';
    return {
      marksLinks,
      watchesTyping: isFlagged,
      notice: judgement?.level === 'notice' && sender.frameId === 0 ? (judgement.reasons[0] ?? '') : undefined,
      isOwnServer: await isOwnServer(sender),
    };
  },

  judgeLinks: async (links: { url: string; text: string }[], sender: Sender): Promise<boolean[]> =>
    (await isWatched(sender)) ? judgeLinks(links) : [],

  /** A window of its own takes the keyboard from the page, which cannot close or cover it. */
  async typing(_: null, sender: Sender): Promise<void> {
    const { id, url = '' } = sender.tab ?? {};
    const judgement = (await isWatched(sender)) ? await judgePage(url) : undefined;
    if (!judgement || judgement.level === 'none' || (await passed.read()).includes(`typing ${judgement.site}`)) return;
    await openWindow(pageAddress('warning', { url, typingIn: String(id) }));
  },

  async checkUp(_: null, sender: Sender): Promise<boolean> {
    if (!(await isOwnServer(sender))) return false;
    await openWindow(pageAddress('checkup', { tab: String(sender.tab?.id) }));
    return true;
  },
};

export type ContentRequests = typeof CONTENT_REQUESTS;
