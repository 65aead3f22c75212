import { checkLink, type LinkCheck } from '../links/check-link.ts';
import type { FoundLink } from '../links/found-link.ts';
import { linkLogOdds } from '../links/link-log-odds.ts';
import type { LinkModel } from '../links/model/link-model.ts';
import { checkPhone, type PhoneCheck } from '../phones/check-phone.ts';
import type { FoundPhone } from '../phones/found-phone.ts';
import { PHONE_SIGNALS } from '../phones/signals.ts';
import { PRIOR, sumWeights } from '../signals/score.ts';
import type { Span } from '../text/span.ts';

/** How many of a message's links get the model's costlier look. */
export const MOST_LINKS = 40;

export type CheckedLink = LinkCheck & { span: Span; logOdds: number };
export type CheckedPhone = PhoneCheck & { span: Span; logOdds: number };

const worstFirst = (one: { logOdds: number }, other: { logOdds: number }): number => other.logOdds - one.logOdds;

function distinct<Item>(items: readonly Item[], keyOf: (item: Item) => string): readonly Item[] {
  if (items.length < 2) return items;
  const seen = new Set<string>();
  return items.filter((item) => seen.size < seen.add(keyOf(item)).size);
}

function scoreLink(link: FoundLink, model?: LinkModel): CheckedLink {
  const check = checkLink(link, model);
  return Object.assign(check, { span: link.span, logOdds: linkLogOdds(check) });
}

/** Neither a known brand's own page nor an institution's. */
export const isOutside = (link: LinkCheck): boolean => link.userContent || !(link.officialBrand || link.institution);

/** Every link is screened by the rules before any is left out, so padding cannot push a bad one off the end. */
function mostSuspect(links: readonly FoundLink[]): FoundLink[] {
  return links
    .map((link) => {
      const check = scoreLink(link);
      return { link, logOdds: check.logOdds + (isOutside(check) && !check.popular ? 1 : 0) };
    })
    .sort(worstFirst)
    .slice(0, MOST_LINKS)
    .map(({ link }) => link);
}

/** A message's distinct links, worst first. */
export function checkLinks(found: readonly FoundLink[], model?: LinkModel): { links: CheckedLink[]; leftOut: number } {
  const all = distinct(found, ({ raw, shown }) => (shown ? `${raw} ${shown.text}` : raw));
  const chosen = all.length > MOST_LINKS ? mostSuspect(all) : all;
  return { links: chosen.map((link) => scoreLink(link, model)).sort(worstFirst), leftOut: all.length - chosen.length };
}

export function scorePhone(phone: FoundPhone, country?: string): CheckedPhone {
  const check = checkPhone(phone, country);
  return { ...check, span: phone.span, logOdds: PRIOR + sumWeights(check.findings, PHONE_SIGNALS) };
}

/** A message's distinct numbers, worst first. */
export function checkPhones(found: readonly FoundPhone[], country?: string): CheckedPhone[] {
  return distinct(found, ({ raw }) => raw)
    .map((phone) => scorePhone(phone, country))
    .sort(worstFirst);
}
