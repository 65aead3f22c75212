import { defang } from '@scamsieve/contracts/lists/listings';
import type { ListSignalId } from '@scamsieve/engine/lists/signals';
import type { Finding } from '@scamsieve/engine/signals/signal';
import type { Span } from '@scamsieve/engine/text/span';
import type { Listing } from './listing-rows.ts';

/** What the lists say of one link or number. */
export interface Standing {
  /** The listings that are in force against it. */
  against: Listing[];
  /** On the operator's allow list. */
  allowed: boolean;
  /** Allowed, or cleared by an appeal. */
  cleared: boolean;
}

/** An upheld appeal beats every feed, and whatever people listed before it. Between the operator's lists, the closer entry wins. */
export function standingOf(listings: Listing[]): Standing {
  const on = (list: Listing['list']): Listing[] => listings.filter((listing) => listing.list === list);
  const closest = (list: Listing['list']): number => Math.max(0, ...on(list).map(({ value }) => value.length));
  if (closest('allow') > closest('block')) return { against: [], allowed: true, cleared: true };
  const clearedAt = Math.max(0, ...on('appeal').map(({ listedAt }) => listedAt.getTime()));
  const byPeople = [...on('campaign'), ...on('block')].filter(({ listedAt }) => listedAt.getTime() > clearedAt);
  return { against: [...byPeople, ...(clearedAt ? [] : on('feed'))], allowed: false, cleared: clearedAt > 0 };
}

function signalOf({ list, feedFormat }: Listing): ListSignalId {
  if (list === 'feed') return feedFormat === 'ftc' ? 'list.complaints' : 'list.feed';
  return list === 'block' ? 'list.blocked' : 'list.confirmed';
}

/** One for each kind of list. */
export function findingsOf({ against }: Standing, span: Span): Finding<ListSignalId>[] {
  const bySignal = new Map(against.map((listing) => [signalOf(listing), listing]));
  return [...bySignal].map(([id, { value, feedName }]) => ({
    id,
    span,
    values: { value: defang(value), feed: feedName ?? '' },
  }));
}
