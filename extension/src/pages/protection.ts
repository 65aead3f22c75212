import type { Status } from '../background/page-requests.ts';
import { t, type TextId } from '../texts.ts';
import { h } from './elements.ts';

const REASONS: Record<Status['protection'], TextId | undefined> = {
  on: undefined,
  unpaired: 'unpaired',
  no_plan: 'noPlan',
  over_limit: 'overLimit',
  removed: 'removed',
};

/** Whether pages are checked as they open, and why not. */
export function protectionLine({ protection }: Status): HTMLElement {
  const reason = REASONS[protection];
  const title = h('strong', {}, t(reason ? 'protectionOff' : 'protectionOn'));
  return h('p', { className: `box ${reason ? 'neutral' : 'low'}` }, title, reason && t(reason));
}
