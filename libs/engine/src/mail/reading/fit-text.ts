import { MAX_CONTENT_LENGTH } from '@scamsieve/contracts/scan/content';
import { replaceRuns } from './replace-runs.ts';
import { mendWindows1252 } from './windows-1252.ts';

/** Of a text that is too long, this much room is kept for the links in the part that is left out. */
const ROOM_FOR_LINKS = 10_000;
const LINK = /https?:\/\/([^\s<>/?#]{1,253})[^\s<>]{0,300}/giu;
/** Senders pad a mail's preview with these. Within a word they are left for the engine to see. */
const PADDING = String.raw`\u034f \t\xa0\xad\u2000-\u200f\u202f\u2060\u3000\ufeff`;
const SPACING = new RegExp(String.raw`[^\S\n][${PADDING}]`, 'g');
const AFTER_SPACING = new RegExp(`[^${PADDING}]`, 'g');

/** One form for line ends and blank space. */
export function tidyText(text: string): string {
  const spaced = replaceRuns(mendWindows1252(text).replace(/\r\n?/gu, '\n'), SPACING, AFTER_SPACING, ' ');
  return replaceRuns(spaced.replace(/[^\S\n]?\n[^\S\n]?/gu, '\n'), /\n\n\n/g, /[^\n]/g, '\n\n').trim();
}

/** Keeps the start, and one link to each host in the rest, so that padding cannot hide where a mail leads. */
export function fitText(text: string): string {
  if (text.length <= MAX_CONTENT_LENGTH) return text;
  const cut = MAX_CONTENT_LENGTH - ROOM_FOR_LINKS;
  const start = text.slice(0, cut).replace(/\S{0,2000}$/u, '');
  const links = new Map<string | undefined, string>();
  let room = ROOM_FOR_LINKS;
  for (const [link, host] of text.slice(start.length).matchAll(LINK)) {
    if (links.has(host)) continue;
    if ((room -= link.length + 1) < 0) break;
    links.set(host, link);
  }
  return [start, ...links.values()].join('\n');
}
