import type { FeedFormat } from './feeds.ts';

export const LIST_NAMES = ['block', 'allow', 'feed', 'campaign', 'appeal'] as const;

export interface Listed {
  value: string;
  list: (typeof LIST_NAMES)[number];
  listedAt: Date;
  feedFormat: FeedFormat | null;
}

/** What the lists say of one link or number. */
export interface StandingOf<Listing> {
  /** The listings that are in force against it. */
  against: Listing[];
  /** On the operator's allow list. */
  allowed: boolean;
  /** Allowed, or cleared by an appeal. */
  cleared: boolean;
}

/** An upheld appeal beats every feed, and whatever people listed before it. Between the operator's lists, the closer entry wins. */
export function standingOf<Listing extends Listed>(listings: Listing[]): StandingOf<Listing> {
  const on = (list: Listed['list']): Listing[] => listings.filter((listing) => listing.list === list);
  const closest = (list: Listed['list']): number => Math.max(0, ...on(list).map(({ value }) => value.length));
  if (closest('allow') > closest('block')) return { against: [], allowed: true, cleared: true };
  const clearedAt = Math.max(0, ...on('appeal').map(({ listedAt }) => listedAt.getTime()));
  const byPeople = [...on('campaign'), ...on('block')].filter(({ listedAt }) => listedAt.getTime() > clearedAt);
  return { against: [...byPeople, ...(clearedAt ? [] : on('feed'))], allowed: false, cleared: clearedAt > 0 };
}

export function signalOf({
  list,
  feedFormat,
}: Listed): 'list.complaints' | 'list.feed' | 'list.blocked' | 'list.confirmed' {
  if (list === 'feed') return feedFormat === 'ftc' ? 'list.complaints' : 'list.feed';
  return list === 'block' ? 'list.blocked' : 'list.confirmed';
}
