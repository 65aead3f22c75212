import type { ScamKind } from '@scamsieve/contracts/scan/vocabulary';
import { isOutside, type CheckedLink } from '../message/check-contents.ts';
import type { MessageEvidence } from '../message/gather-evidence.ts';
import { HIGH_FROM, PRIOR } from '../signals/score.ts';
import type { Reading } from './reading.ts';

/** In log-odds. Set by hand, since no training source has real links in both its scams and its genuine messages. */
const WEIGHTS = { wording: 1.55, warnings: 0.45, linkRisk: 0.45, unknownLink: 0.3, phone: 0.35, phoneRisk: 0.15 };
/** Keeps false alarms on the check set under 3%. Set it again after training. */
const BIAS = -1.1;
const KNOWN_DESTINATION = -3.2;
const NO_DESTINATION = -1.1;
const FEW_WORDS = -2.2;
/** A link that was taken out could have led anywhere. */
const REMOVED_LINK = { logOdds: -0.5 };
/** With no reason that a reader could check, the wording needs more evidence to reach high. */
const WORDING_ALONE = 0.7;
/** Without it, verdicts are right more often than they claim. It does not change what is flagged. */
const CALIBRATION = 1.25;
const MOST_RISK = 8;
const JUST_HIGH = Math.log(HIGH_FROM / (1 - HIGH_FROM)) + 0.01;

/** These scams work by sending the reader to a page that the scammer runs. */
const NEEDS_OWN_PAGE = new Set<ScamKind | undefined>(['account_phishing', 'delivery', 'toll_fine_tax', 'malware']);

/** These need a page or a number. */
const NEEDS_DESTINATION = new Set([...NEEDS_OWN_PAGE, 'bank_impersonation', 'callback_invoice', 'telecom_utility']);

type About = Partial<Pick<Reading, 'kind' | 'mentionsLink' | 'leadsNowhere' | 'isFewWords'>>;

const riskOf = (worst: { logOdds: number } | undefined): number =>
  Math.min(MOST_RISK, Math.max(0, (worst?.logOdds ?? PRIOR) - PRIOR));

const isUnknown = (link: CheckedLink): boolean =>
  link.logOdds >= 0 || (isOutside(link) && (!link.popular || link.shortener || link.userContent));

function allowanceFor(wording: About): number {
  if (wording.isFewWords) return FEW_WORDS;
  return NEEDS_DESTINATION.has(wording.kind) ? NO_DESTINATION : 0;
}

/**
 * Adds the rules and the link and phone checks to the wording's log-odds. Two things lower the score:
 *
 * - Wording like phishing, whose links all lead to well-known sites. An official link does nothing for any other kind
 *   of scam, or beside a number to call.
 * - Wording like phishing, or a few words of any kind, that lead nowhere and raise no warning.
 */
export function join(wordingLogOdds: number, wording: About, evidence: MessageEvidence): number {
  const { warnings, destinations: links, phones, signalLogOdds } = evidence;
  const removedLink = links.length === 0 && wording.mentionsLink ? REMOVED_LINK : undefined;
  const hasUnknownLink = removedLink !== undefined || links.some(isUnknown);
  const hasPhone = phones.some(({ helpline }) => !helpline);
  const leadsToKnown = links.length > 0 && !hasUnknownLink && !hasPhone && NEEDS_OWN_PAGE.has(wording.kind);
  const standsAlone = wording.leadsNowhere && warnings === 0 && !hasPhone;
  const sum =
    BIAS +
    WEIGHTS.wording * wordingLogOdds +
    WEIGHTS.warnings * warnings +
    WEIGHTS.linkRisk * riskOf(removedLink ?? links[0]) +
    WEIGHTS.unknownLink * Number(hasUnknownLink) +
    WEIGHTS.phone * Number(hasPhone) +
    WEIGHTS.phoneRisk * riskOf(phones[0]) +
    (leadsToKnown ? KNOWN_DESTINATION : 0) +
    (standsAlone ? allowanceFor(wording) : 0);
  const hasReason = warnings > 0 || (links[0]?.logOdds ?? PRIOR) >= 0 || riskOf(phones[0]) > 0;
  const logOdds = CALIBRATION * (sum > 0 && !hasReason ? sum * WORDING_ALONE : sum);
  // Harmless text can dilute the wording but not the rules, so the model cannot lower what they rate high.
  return signalLogOdds >= JUST_HIGH ? Math.max(logOdds, JUST_HIGH) : logOdds;
}
