import { checkLink, type LinkCheck } from '@scamsieve/engine/links/check-link';
import { wholeLink } from '@scamsieve/engine/links/found-link';
import { linkLogOdds } from '@scamsieve/engine/links/link-log-odds';
import type { LinkModel } from '@scamsieve/engine/links/model/link-model';
import { LINK_SIGNALS, type LinkSignalId } from '@scamsieve/engine/links/signals';
import { withoutDetails } from './without-details.ts';

/** `warning` takes the page's place, and `notice` lies over a corner of it. */
export type Level = 'none' | 'notice' | 'warning';

/** In log-odds, where a scan is medium from 0. Nearly all pages that people open are genuine, so this is far higher. */
export const NOTICE_FROM = 1.75;

/** A similar name, together with the trick that makes it so. */
const FORGERIES: LinkSignalId[] = ['link.homograph', 'link.brand_domain_as_prefix'];
const SIMILAR_NAMES: LinkSignalId[] = ['link.brand_typo', 'link.brand_in_name', 'link.brand_in_subdomain'];
/** The model is no second sign: it has seen the name too. */
const SECOND_SIGNS: string[] = ['link.disguise', 'link.hosting', 'link.bait'];

function isCorroboratedImitation({ findings }: LinkCheck): boolean {
  const ids = findings.map(({ id }) => id);
  const hasSecondSign = ids.some((id) => LINK_SIGNALS[id].weight > 0 && SECOND_SIGNS.includes(LINK_SIGNALS[id].group));
  return ids.some((id) => FORGERIES.includes(id) || (hasSecondSign && SIMILAR_NAMES.includes(id)));
}

/** What the address alone earns, before the lists. */
export function levelOf(check: LinkCheck): Level {
  if (linkLogOdds(check) < NOTICE_FROM) return 'none';
  return isCorroboratedImitation(check) ? 'warning' : 'notice';
}

/** An open page is not blamed for an address in its query, as a search's is: that one is judged if it is reached. */
export function checkPage(url: string, model: LinkModel | undefined): LinkCheck {
  const check = checkLink(wholeLink(url), model);
  const [own, onward] = check.addresses ?? [];
  return own && onward ? { ...checkLink(wholeLink(withoutDetails(url)), model), addresses: [own] } : check;
}

/** A link on a page, whose text may name another site. */
export function checkAnchor(url: string, text: string, model: LinkModel | undefined): LinkCheck {
  const link = wholeLink(url);
  return checkLink({ ...link, shown: { text, span: link.span } }, model);
}
