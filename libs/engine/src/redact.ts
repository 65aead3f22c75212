import type { ContentType } from '@scamsieve/contracts/scan/vocabulary';
import { checkLink } from './links/check-link.ts';
import { findLinks } from './links/find-links.ts';
import { wholeLink, type FoundLink } from './links/found-link.ts';
import { MASKED, maskText } from './redaction/mask-text.ts';

const LONGEST_EXCERPT = 100;
/** Only this much is read, which keeps long input cheap and leaves room for what masking removes. */
const WINDOW = 600;

const UNSTORABLE = /(?![\t\n\v\f\r])[\p{Cc}\p{Cs}\p{Cf}]/gu;
const HAS_MORE_THAN_HOST = /[^:/\]][/\\].|[?#@]/u;

const clean = (text: string): string => text.replace(UNSTORABLE, '').normalize('NFKC').replace(/\s+/gu, ' ').trim();

function maskLink(link: FoundLink): string {
  const { host } = checkLink(link);
  if (!host) return MASKED;
  return clean(host).replaceAll('.', '[.]') + (HAS_MORE_THAN_HOST.test(link.raw) ? `/${MASKED}` : '');
}

/** The start of the content, without the word or number that the window cut in two. */
function opening(content: string): string {
  const text = content.trimStart();
  if (text.length <= WINDOW) return clean(text);
  const window = clean(text.slice(0, WINDOW));
  let end = window.length;
  while (end > 0 && /[!-~]/u.test(window.charAt(end - 1))) end--;
  while (end > 0 && /[\p{Nd} ().-]/u.test(window.charAt(end - 1))) end--;
  return `${window.slice(0, end)}…`;
}

/** `nested` is the text between a message's links, where the address that a link only displays is still to be found. */
function maskLinks(text: string, nested = false): string {
  const maskRest = (rest: string): string => (nested ? maskText(rest) : maskLinks(rest, true));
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

function cut(text: string): string {
  if (text.length <= LONGEST_EXCERPT) return text;
  return `${text.slice(0, LONGEST_EXCERPT - 1).replace(UNSTORABLE, '')}…`;
}

/** At most 100 characters that are fit to store: no personal details, secrets or live links, and no NUL. */
export function redactExcerpt(content: string, contentType: ContentType): string {
  switch (contentType) {
    case 'message':
      return cut(maskLinks(opening(content)));
    case 'link':
      return cut(maskLink(wholeLink(content)));
    case 'phone':
      return MASKED;
  }
}
