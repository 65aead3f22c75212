import type { Span } from '../../text/span.ts';
import type { FoundLink } from '../found-link.ts';

export interface MarkedUpLink {
  link: FoundLink;
  /** The whole element, with its target and its text. */
  markup: Span;
}

const ANCHOR_TAG = /<a\s[^<>]*>|<\/a\s{0,9}>/gi;
const HREF = /\shref\s{0,9}=\s{0,9}(?:"\s{0,9}([^"]+)|'\s{0,9}([^']+)|([^\s"'>]+))/di;
const NOT_A_DESTINATION = /^(?:#|\/(?!\/)|\.|(?:mailto|tel|sms|cid):|[^.:]*$)/i;
const TAG = /<[^<>]*>/g;
const MARKDOWN = /\[([^[\]\n]+)\]\((h(?:tt|xx)ps?:[^\s()]+)\)/dgi;

function linkAt(content: string, span: Span, shown?: Span): FoundLink {
  const link = { span, raw: content.slice(span.start, span.end) };
  const text = shown && content.slice(shown.start, shown.end).replace(TAG, '').trim();
  return text ? { ...link, shown: { text, span: shown } } : link;
}

function findAnchors(content: string): MarkedUpLink[] {
  const tags = [...content.matchAll(ANCHOR_TAG)];
  return tags.flatMap((tag, index) => {
    const href = HREF.exec(tag[0])?.indices?.findLast((range) => range !== undefined);
    if (!href || NOT_A_DESTINATION.test(tag[0].slice(...href))) return [];
    const tagEnd = tag.index + tag[0].length;
    const next = tags[index + 1];
    const shown = next?.[0].startsWith('</') ? { start: tagEnd, end: next.index } : undefined;
    const link = linkAt(content, { start: tag.index + href[0], end: tag.index + href[1] }, shown);
    return [{ link, markup: { start: tag.index, end: shown?.end ?? tagEnd } }];
  });
}

function findMarkdownLinks(content: string): MarkedUpLink[] {
  return [...content.matchAll(MARKDOWN)].flatMap(({ indices }) => {
    const [markup, shown, target] = (indices ?? []).map((range) => range && { start: range[0], end: range[1] });
    return markup && target ? [{ link: linkAt(content, target, shown), markup }] : [];
  });
}

/** HTML anchors and Markdown links, in order. */
export function findMarkedUpLinks(content: string): MarkedUpLink[] {
  const anchors = content.includes('<') ? findAnchors(content) : [];
  const markdown = content.includes('](') ? findMarkdownLinks(content) : [];
  return [...anchors, ...markdown].sort((a, b) => a.markup.start - b.markup.start);
}
