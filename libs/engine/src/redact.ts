import type { ContentType } from '@scamsieve/contracts/scan/vocabulary';
import { otherScheme, parseAddress } from './links/address.ts';
import { findLinks } from './links/find-links.ts';
import { wholeLink, type FoundLink } from './links/found-link.ts';
import { refang } from './links/refang.ts';
import { MASKED, maskText } from './redaction/mask-text.ts';

const LONGEST_EXCERPT = 100;
const LONGEST_MESSAGE = 2000;
/** How much is read, which keeps long input cheap. The wide window is for when masking leaves too little. */
const WINDOWS = { narrow: 160, wide: 600 };
/** A detail that the narrow window cut short may escape its mask, so the excerpt must end well before it. */
const LONGEST_CUT_DETAIL = 20;

const UNSTORABLE = /(?![\t\n\v\f\r])[\p{Cc}\p{Cs}\p{Cf}]/gu;
const NEEDS_CLEANING = /[^ -~]| {2}/;
const HAS_MORE_THAN_HOST = /[^:/\]][/\\].|[?#@]/u;

const clean = (text: string): string =>
  NEEDS_CLEANING.test(text) ? text.replace(UNSTORABLE, '').normalize('NFKC').replace(/\s+/gu, ' ').trim() : text.trim();

function maskLink(link: FoundLink): string {
  const { text } = refang(link.raw);
  const host = otherScheme(text) ? undefined : parseAddress(text)?.host;
  if (!host) return MASKED;
  return clean(host).replaceAll('.', '[.]') + (HAS_MORE_THAN_HOST.test(link.raw) ? `/${MASKED}` : '');
}

/** The start of the content, without the word or number that the window cut in two. */
function opening(text: string, length: number): string {
  if (text.length <= length) return clean(text);
  const window = clean(text.slice(0, length));
  let end = window.length;
  while (end > 0 && /[!-~]/u.test(window.charAt(end - 1))) end--;
  while (end > 0 && /[\p{Nd} ().-]/u.test(window.charAt(end - 1))) end--;
  return `${window.slice(0, end)}…`;
}

/** `nested` is the text between a message's links, where the address that a link only displays is still to be found. */
function maskLinks(text: string, nested = false): string {
  const mayDisplayLinks = !nested && /<|\]\(/u.test(text);
  const maskRest = (rest: string): string => (mayDisplayLinks ? maskLinks(rest, true) : maskText(rest));
  let masked = '';
  let from = 0;
  for (const link of findLinks(text)) {
    const { start, end } = link.span;
    if (text[start - 1] === '@' || text[end] === '@') continue;
    masked += maskRest(text.slice(from, start)) + maskLink(link);
    from = end;
  }
  return from === 0 ? maskText(text) : masked + maskRest(text.slice(from));
}

function maskMessage(text: string): string {
  const masked = maskLinks(opening(text, WINDOWS.narrow));
  const enough = text.length <= WINDOWS.narrow || masked.length > LONGEST_EXCERPT + LONGEST_CUT_DETAIL;
  return enough ? masked : maskLinks(opening(text, WINDOWS.wide));
}

function cut(text: string): string {
  if (text.length <= LONGEST_EXCERPT) return text;
  return `${text.slice(0, LONGEST_EXCERPT - 1).replace(UNSTORABLE, '')}…`;
}

/** The first 2,000 characters or so, on one line, masked as an excerpt is. */
export const redactMessage = (content: string): string => maskLinks(opening(content.trimStart(), LONGEST_MESSAGE));

/** At most 100 characters that are fit to store: no personal details, secrets or live links, and no NUL. */
export function redactExcerpt(content: string, contentType: ContentType): string {
  switch (contentType) {
    case 'message':
      return cut(maskMessage(content.trimStart()));
    case 'link':
      return cut(maskLink(wholeLink(content)));
    case 'phone':
      return MASKED;
  }
}
