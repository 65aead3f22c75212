import { findLinks } from '../links/find-links.ts';
import type { LinkModel } from '../links/model/link-model.ts';
import { findPhones } from '../phones/find-phones.ts';
import { PRIOR, sumWeights } from '../signals/score.ts';
import type { Finding } from '../signals/signal.ts';
import { normalise, type NormalText } from '../text/normalise.ts';
import type { Span } from '../text/span.ts';
import { findWallets } from '../wallets/find-wallets.ts';
import { checkLinks, checkPhones, isOutside, type CheckedLink, type CheckedPhone } from './check-contents.ts';
import { checkSender } from './check-sender.ts';
import { destinationsOf } from './destinations.ts';
import { findSignals } from './find-signals.ts';
import { MESSAGE_SIGNALS, type MessageSignalId } from './signals.ts';

/** All that the rules know of a message. Spans are offsets into the original. */
export interface MessageEvidence {
  /** Each link is one `MASK` in its text. */
  normal: NormalText;
  /** Worst first, each with the log-odds that it would have alone. */
  links: CheckedLink[];
  /** The same, without a footer's links to social networks. */
  destinations: CheckedLink[];
  linksLeftOut: number;
  /** Worst first, likewise. */
  phones: CheckedPhone[];
  /** The message's own signals, without those of its links and numbers. */
  findings: Finding<MessageSignalId>[];
  /** The sum of their weights. */
  warnings: number;
  /** The message's log-odds by the rules alone. */
  signalLogOdds: number;
}

/** The items that overlap none of `spans`. Both are in order of position. */
function outsideOf<Item>(spans: readonly Span[], items: readonly Item[], spanOf: (item: Item) => Span): Item[] {
  let next = 0;
  return items.filter((item) => {
    const { start, end } = spanOf(item);
    while ((spans[next]?.end ?? Infinity) <= start) next++;
    return (spans[next]?.start ?? Infinity) >= end;
  });
}

// An official link or a helpline never clears a message: call-back scams arrive inside genuine mail.
const addedRisk = (worst: { logOdds: number } | undefined): number => Math.max(0, (worst?.logOdds ?? PRIOR) - PRIOR);

export function gatherEvidence(
  content: string,
  { country, linkModel }: { country?: string; linkModel?: LinkModel } = {},
): MessageEvidence {
  const foundLinks = findLinks(content);
  const linkSpans = foundLinks.map(({ span }) => span);
  const { links, leftOut } = checkLinks(foundLinks, linkModel);
  const foundPhones = outsideOf(linkSpans, findPhones(content, country), ({ span }) => span);
  const phones = checkPhones(foundPhones, country);
  const destinations = destinationsOf(links);
  const linksOfficial = links.length > 0 && !destinations.some(isOutside);

  const normal = normalise(content, linkSpans);
  const { appeals, others } = findSignals(normal, {
    links: links.length === 0 ? 'none' : linksOfficial ? 'official' : 'outside',
    phone: phones.find(({ helpline }) => !helpline)?.span,
    wallet: outsideOf(linkSpans, findWallets(content), (span) => span)[0],
  });
  const sender = checkSender(normal, destinations, appeals);
  const findings = [...appeals, ...others, ...(sender ? [sender] : [])];
  const warnings = sumWeights(findings, MESSAGE_SIGNALS);

  return {
    normal,
    links,
    destinations,
    linksLeftOut: leftOut,
    phones,
    findings,
    warnings,
    signalLogOdds: PRIOR + warnings + addedRisk(destinations[0]) + addedRisk(phones[0]),
  };
}
