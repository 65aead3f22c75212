import { defang } from '@scamsieve/contracts/lists/listings';
import type { OutsideFacts } from '@scamsieve/engine/lists/outside-facts';
import type { Span } from '@scamsieve/engine/text/span';
import type { Assessment } from '@scamsieve/engine/verdict/assessment';
import type { OwnMatch } from './own-lists.ts';

const MOST_SHOWN = 3;
/** Whoever talks a user into trusting a known scam must gain nothing by it. */
const BEYOND_ALLOWING = ['list.confirmed', 'list.blocked', 'list.campaign', 'list.feed'];

const overlaps = (one: Span, other: Span): boolean => one.start < other.end && other.start < one.end;

const findingsOf = (matches: OwnMatch[]): OutsideFacts['findings'] =>
  matches.slice(0, MOST_SHOWN).map(({ list, value, subject }) => ({
    id: `list.own_${list}`,
    span: subject.span,
    values: { value: defang(value) },
  }));

/** The facts with the owner's say added, and the parts of the content that they trust. */
export function withOwnLists(
  facts: OutsideFacts,
  { subjects }: Assessment,
  matches: OwnMatch[],
): { facts: OutsideFacts; trusted: Span[] } {
  const blocked = matches.filter(({ list }) => list === 'block');
  if (blocked.length > 0) {
    const others = facts.findings.filter(({ id }) => id !== 'list.allowed');
    return { facts: { ...facts, findings: [...findingsOf(blocked), ...others] }, trusted: [] };
  }
  // A link can lead through several sites, and is trusted only if all of them are.
  const strangers = subjects.filter((subject) => !matches.some((match) => match.subject === subject));
  const allowed = matches.filter(({ subject }) => !strangers.some(({ span }) => overlaps(span, subject.span)));
  if (allowed.length === 0 || facts.findings.some(({ id }) => BEYOND_ALLOWING.includes(id)))
    return { facts, trusted: [] };

  const trusted = allowed.map(({ subject }) => subject.span);
  const isElsewhere = ({ span }: { span?: Span }): boolean => !span || !trusted.some((part) => overlaps(part, span));
  const findings = [...findingsOf(allowed), ...facts.findings.filter(isElsewhere)];
  return { facts: { ...facts, findings, destinations: facts.destinations.filter(isElsewhere) }, trusted };
}

/** Spaces take their place, so that the offsets of the rest stay right. */
export function blankOut(content: string, spans: Span[]): string {
  const units = content.split('');
  for (const { start, end } of spans) units.fill(' ', start, end);
  return units.join('');
}
