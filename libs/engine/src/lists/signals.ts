import type { SignalRule } from '../signals/signal.ts';

/** What only a server can know. These bound the score, in `outside-facts.ts`; the weights order the reasons. */
export const LIST_SIGNALS = {
  'list.confirmed': { group: 'list', weight: 9, tone: 'warning' },
  'list.blocked': { group: 'list', weight: 9, tone: 'warning' },
  'list.campaign': { group: 'list', weight: 8, tone: 'warning' },
  'list.feed': { group: 'list', weight: 7, tone: 'warning' },
  'list.complaints': { group: 'list', weight: 3, tone: 'warning' },
  'list.allowed': { group: 'note', weight: 0, tone: 'reassuring' },
  'list.own_block': { group: 'list', weight: 9, tone: 'warning' },
  'list.own_allow': { group: 'note', weight: 0, tone: 'neutral' },
  'lookup.new_domain': { group: 'lookup', weight: 2, tone: 'warning' },
  'lookup.leads_to': { group: 'note', weight: 0, tone: 'neutral' },
} as const satisfies Record<string, SignalRule>;

export type ListSignalId = keyof typeof LIST_SIGNALS;

export type ListUnchecked = 'threat_feeds' | 'short_link' | 'domain_age';

export type ListTexts = Record<ListSignalId | `unchecked.${ListUnchecked}`, string>;
