import type { Browser, Page } from 'playwright-core';

export interface Screen {
  theme: 'light' | 'dark';
  /** Grey and blue bubbles with labels under them, or white and green ones with the time inside. */
  app?: 'texts' | 'chat';
  /** The reader's own, coloured bubble. */
  sent?: string;
  received: string;
  /** Markup for a picture in the received bubble. */
  picture?: string;
}

const COLOURS = {
  texts: {
    light: { page: '#fff', text: '#000', received: '#e9e9eb', sent: '#0a84ff', onSent: '#fff', link: '#06c' },
    dark: { page: '#000', text: '#fff', received: '#26252a', sent: '#0a84ff', onSent: '#fff', link: '#fff' },
  },
  chat: {
    light: { page: '#efeae2', text: '#111b21', received: '#fff', sent: '#d9fdd3', onSent: '#111b21', link: '#027eb5' },
    dark: {
      page: '#0b141a',
      text: '#e9edef',
      received: '#202c33',
      sent: '#005c4b',
      onSent: '#e9edef',
      link: '#53bdeb',
    },
  },
};

const toHtml = (text: string): string =>
  text
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replace(/https?:\/\/[!-~]+|\b[\w.-]+\.[a-z]{2,}\/[!-~]*/gu, '<u>$&</u>');

function page({ theme, app = 'texts', sent, received, picture = '' }: Screen): string {
  const colours = COLOURS[app][theme];
  const stamp = app === 'chat' ? '<time>10:42</time>' : '';
  return `<meta charset="utf-8"><style>
    body { display: flex; flex-direction: column; gap: 10px; box-sizing: border-box; min-height: 100vh; margin: 0; padding: 14px 16px;
      background: ${colours.page}; color: ${colours.text}; font: 17px/1.3 ${app === 'chat' ? '"Noto Sans"' : '"Liberation Sans"'}, sans-serif }
    header, nav { display: flex; justify-content: space-between; font-weight: 600 }
    nav { padding: 10px 0; border-bottom: 1px solid #8884; color: #0a84ff; font-weight: 400 }
    p { align-self: start; max-width: 250px; margin: 0; padding: 8px 12px; border-radius: 18px; background: ${colours.received};
      white-space: pre-wrap; overflow-wrap: anywhere }
    u { color: ${colours.link}; text-decoration: ${app === 'chat' ? 'none' : 'underline'} }
    .sent { align-self: end; background: ${colours.sent}; color: ${colours.onSent} }
    small, time, footer { color: #8a8a8e } small { align-self: center; font-size: 12px }
    time { float: right; margin: 8px 0 0 14px; font-size: 11px }
    footer { margin-top: auto; padding: 7px 14px; border: 1px solid #8886; border-radius: 20px }
  </style>
  <header><span>9:41</span><span>▂▄▆ 5G 87% ▮</span></header><nav><span>‹ Messages</span><span>ⓘ</span></nav>
  <small>Today 10:42</small>
  <p dir="auto">${picture}${toHtml(received)}${stamp}</p>
  ${sent ? `<p class="sent" dir="auto">${toHtml(sent)}${stamp}</p><small>Delivered</small>` : ''}
  <footer>${app === 'chat' ? 'Message' : 'Text Message'}</footer>`;
}

/** A tab of 1170 by 2532 pixels. */
export const newPhone = (browser: Browser): Promise<Page> =>
  browser.newPage({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 });

/** A PNG of a conversation. */
export async function renderScreen(phone: Page, screen: Screen): Promise<Buffer> {
  await phone.setContent(page(screen));
  return phone.screenshot({ fullPage: true });
}
