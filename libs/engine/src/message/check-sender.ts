import { findBrandMentions } from '../links/brands/find-brand-mentions.ts';
import { belongsTo } from '../links/brands/official-brand.ts';
import type { Finding } from '../signals/signal.ts';
import type { NormalText } from '../text/normalise.ts';
import { isOutside, type CheckedLink } from './check-contents.ts';
import type { MessageSignalId } from './signals.ts';

/** A brand named further than this from the request is not taken for its sender. In normalised characters. */
const SENDER_REACH = 150;
/** Advertisements ask for these and name other brands in passing, as a way to pay or a place to download. */
const EVERYDAY = new Set<MessageSignalId>(['message.asks_for_payment', 'message.asks_to_install']);

/** Compares who the message claims to be with where its links lead. `appeals` are its pretexts and requests. */
export function checkSender(
  normal: NormalText,
  links: readonly CheckedLink[],
  appeals: readonly Finding<MessageSignalId>[],
): Finding<MessageSignalId> | undefined {
  const outside = links.filter(isOutside);
  if (outside.length === 0) return links.length > 0 ? findMatch(normal, links) : undefined;

  // Genuine mail often goes through a well-known mailing or survey service.
  const unknown = outside.find((link) => !link.popular || link.shortener || link.userContent);
  if (appeals.length === 0 || !unknown?.host) return undefined;

  const places = appeals.flatMap(({ id, span }) => (span && !EVERYDAY.has(id) ? [normal.indexOf(span.start)] : []));
  const claim = findBrandMentions(normal.text).find(
    ({ brand, span }) =>
      places.some((at) => Math.abs(span.start - at) <= SENDER_REACH) && !belongsTo(unknown.host ?? '', brand),
  );
  const values = { host: unknown.host };
  return claim
    ? { id: 'message.sender_mismatch', span: unknown.span, values: { ...values, brand: claim.brand.name } }
    : { id: 'message.unknown_destination', span: unknown.span, values };
}

function findMatch(normal: NormalText, links: readonly CheckedLink[]): Finding<MessageSignalId> | undefined {
  const claim = findBrandMentions(normal.text).find(({ brand }) =>
    links.every(({ host }) => host !== undefined && belongsTo(host, brand)),
  );
  if (!claim) return undefined;
  const span = normal.spanOf(claim.span.start, claim.span.end);
  return { id: 'message.sender_matches', span, values: { brand: claim.brand.name } };
}
