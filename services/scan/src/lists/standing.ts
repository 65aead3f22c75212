import { defang } from '@scamsieve/contracts/lists/listings';
import { signalOf, type StandingOf } from '@scamsieve/contracts/lists/standing';
import type { ListSignalId } from '@scamsieve/engine/lists/signals';
import type { Finding } from '@scamsieve/engine/signals/signal';
import type { Span } from '@scamsieve/engine/text/span';
import type { Listing } from './listing-rows.ts';

export type Standing = StandingOf<Listing>;

/** One for each kind of list. */
export function findingsOf({ against }: Standing, span: Span): Finding<ListSignalId>[] {
  const bySignal = new Map(against.map((listing) => [signalOf(listing), listing]));
  return [...bySignal].map(([id, { value, feedName }]) => ({
    id,
    span,
    values: { value: defang(value), feed: feedName ?? '' },
  }));
}
