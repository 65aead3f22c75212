import type { Span } from '../text/span.ts';
import { findMarkedUpLinks } from './finding/marked-up-links.ts';
import { findWrittenLinks } from './finding/written-links.ts';
import type { FoundLink } from './found-link.ts';

const OPENS_TARGET = /^ ?<$/;

/** Mail's plain-text form of an anchor: `shown.example <https://target.example>`. */
function pairWithTargets(content: string, links: FoundLink[]): FoundLink[] {
  const paired: FoundLink[] = [];
  for (const link of links) {
    const previous = paired.at(-1);
    if (previous && !previous.shown && OPENS_TARGET.test(content.slice(previous.span.end, link.span.start))) {
      paired[paired.length - 1] = { ...link, shown: { text: previous.raw, span: previous.span } };
    } else {
      paired.push(link);
    }
  }
  return paired;
}

/** Every link in a message, in order and without overlaps. */
export function findLinks(content: string): FoundLink[] {
  const written = ({ start, end }: Span): FoundLink[] =>
    pairWithTargets(content, findWrittenLinks(content.slice(start, end), start));

  const markedUp = findMarkedUpLinks(content);
  if (markedUp.length === 0) return written({ start: 0, end: content.length });
  const groups: FoundLink[][] = [];
  let position = 0;
  for (const { link, markup } of markedUp) {
    if (markup.start < position) continue;
    groups.push(written({ start: position, end: markup.start }), [link]);
    position = markup.end;
  }
  groups.push(written({ start: position, end: content.length }));
  return groups.flat();
}
