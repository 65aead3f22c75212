import type { FoundLink } from '../found-link.ts';
import { refang } from '../refang.ts';
import { isMeantAsHost, withoutNextSentence } from './bare-host.ts';

const LETTER = String.raw`\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\u0300-\u036f\d`;
const LABEL = `[${LETTER}][${LETTER}_-]*`;
/** The look-behind lets each run of letters be tried once, which keeps the search linear. */
const START = new RegExp(
  String.raw`(?<scheme>(?:https?|ftp):[/\\]{1,3})|(?<![${LETTER}]|[${LETTER}][_-]{1,63})${LABEL}(?:\.${LABEL})+`,
  'giu',
);
/** Every link holds one, and it is much quicker to find than the link's start. */
const LINK_MARK = /\S\.\S|:[/\\]/;

const STOPS = String.raw`\s<>"“”«»‘’\x60^|…\p{Cc}\p{Extended_Pictographic}\u060c\u061b\u061f\u0964\u3000-\u303f\uff00-\uffef`;
/** Scripts whose words are often written straight after a link. */
const GLUED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Hangul}\p{sc=Thai}\p{sc=Arabic}\p{sc=Devanagari}`;
const USER_INFO = new RegExp(String.raw`[^${STOPS}/\\?#]{1,500}@`, 'uy');
const PLAIN_HOST = new RegExp(String.raw`\[[\da-f:.]{2,45}\]|[^${STOPS}${GLUED}/\\?#:,;!()[\]{}'*]+`, 'iuy');
const ANY_HOST = new RegExp(String.raw`[^${STOPS}/\\?#:,;!()[\]{}'*]+`, 'uy');
const COMPLETE_HOST = /[^.]\.[^.]{2,}\.?$|\.\d+$|^\[|^(?:\d+|0x[\da-f]+)$/i;
const TAIL = new RegExp(String.raw`(?::\d{1,5})?(?:(?:[/\\#]|\?(?=\w+=))[^${STOPS}${GLUED}]*)?`, 'uy');
const CLOSERS: Record<string, string> = { ')': '(', ']': '[', '}': '{' };
const NOT_FOR_THE_READER = /(?:src|xmlns(?::\w+)?|background)=["']?$|url\(["']?$/i;

function matchAt(pattern: RegExp, text: string, position: number): string {
  pattern.lastIndex = position;
  return pattern.exec(text)?.[0] ?? '';
}

/** Drops the sentence's own punctuation, but keeps a bracket that the link opened. */
function trimEnd(link: string): string {
  const occurrences = (bracket: string): number => link.split(bracket).length - 1;
  const unopened = new Map<string, number>();
  let end = link.length;
  for (; end > 0; end--) {
    const last = link.charAt(end - 1);
    const opener = CLOSERS[last];
    if (opener) {
      const surplus = unopened.get(last) ?? occurrences(last) - occurrences(opener);
      if (surplus <= 0) break;
      unopened.set(last, surplus - 1);
    } else if (!".,;:!?'*".includes(last)) break;
  }
  return link.slice(0, end);
}

function withTail(text: string, start: number, hostStart: number, host: string): string {
  const tail = matchAt(TAIL, text, hostStart + host.length);
  return text.slice(start, hostStart) + (tail ? trimEnd(host + tail) : withoutNextSentence(trimEnd(host)));
}

function readAfterScheme(text: string, start: number, scheme: string): string | undefined {
  const afterScheme = start + scheme.length;
  const hostStart = afterScheme + matchAt(USER_INFO, text, afterScheme).length;
  const plain = matchAt(PLAIN_HOST, text, hostStart);
  const host = COMPLETE_HOST.test(plain.slice(-70)) ? plain : matchAt(ANY_HOST, text, hostStart);
  return /\p{L}|\d[.:]+\d|\d{8}/u.test(host) ? withTail(text, start, hostStart, host) : undefined;
}

function readBare(text: string, start: number, name: string, defanged: boolean): string | undefined {
  const after = text.slice(start + name.length, start + name.length + 65);
  if (text[start - 1] === '@' || /^(?:\+[\w.-]*)?@/.test(after)) return undefined;
  const hasPath = /^(?::\d{1,5})?\/[^\s/]/.test(after);
  const host = hasPath ? name : withoutNextSentence(name);
  if (!isMeantAsHost(host, hasPath, defanged)) return undefined;
  return host === name ? withTail(text, start, start, host) : host;
}

/** Links written out in plain text. `offset` is where `original` starts in the whole content. */
export function findWrittenLinks(original: string, offset: number): FoundLink[] {
  const { text, toOriginal } = refang(original);
  const mark = text.search(LINK_MARK);
  if (mark < 0) return [];
  const links: FoundLink[] = [];
  START.lastIndex = text.lastIndexOf(' ', mark) + 1;
  for (let match = START.exec(text); match; match = START.exec(text)) {
    const { index: start, 0: head } = match;
    // In "now.https://…" the scheme belongs to the next match.
    const gluedScheme = /https?$/i.exec(head.slice(-5))?.[0];
    if (gluedScheme && text[start + head.length] === ':') {
      START.lastIndex -= gluedScheme.length;
      continue;
    }
    const written = toOriginal(start, start + head.length);
    const link = match.groups?.scheme
      ? readAfterScheme(text, start, head)
      : readBare(text, start, head, /[\])}]/.test(original.slice(written.start, written.end)));
    if (!link) continue;
    START.lastIndex = Math.max(START.lastIndex, start + link.length);
    if (NOT_FOR_THE_READER.test(text.slice(Math.max(0, start - 20), start))) continue;
    const span = toOriginal(start, start + link.length);
    links.push({
      span: { start: span.start + offset, end: span.end + offset },
      raw: original.slice(span.start, span.end),
    });
  }
  return links;
}
