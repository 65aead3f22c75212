import { lastWarningWindow } from './stored.ts';

export const pageAddress = (page: string, query: Record<string, string>): string =>
  chrome.runtime.getURL(`${page}.html?${new URLSearchParams(query).toString()}`);

export const openWindow = async (url: string): Promise<number | undefined> =>
  (await chrome.windows.create({ url, type: 'popup', width: 560, height: 760, focused: true }))?.id;

/** A window takes the keyboard from the page, which cannot close or cover it. There is one at most. */
export async function warnBeside(tabId: number | undefined, url: string, why: 'typing' | 'resisted'): Promise<void> {
  const opened = await openWindow(pageAddress('warning', { url, beside: String(tabId), why }));
  await lastWarningWindow.change((earlier) => {
    if (earlier !== null) chrome.windows.remove(earlier).catch(() => undefined);
    return opened ?? null;
  });
}
