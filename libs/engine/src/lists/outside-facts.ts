import type { ScamKind } from '@scamsieve/contracts/scan/vocabulary';
import { SIGNALS, type SignalId } from '../signals/catalogue.ts';
import type { Finding } from '../signals/signal.ts';
import type { Span } from '../text/span.ts';
import type { Assessment } from '../verdict/assessment.ts';
import type { Answered } from '../verdict/questions.ts';
import type { ListSignalId, ListUnchecked } from './signals.ts';

const HARMFUL_GROUPS = ['secret', 'payment', 'software'];
const HARMFUL_FROM = 2;
const MEDIUM = 0.4;
const JUST_BELOW_HIGH = 1.6;
const ALLOWED = -3;

/** The least log-odds of whatever has this signal. */
const FLOORS: Partial<Record<SignalId, number>> = {
  'list.confirmed': 4.6,
  'list.blocked': 4.6,
  'list.own_block': 4.6,
  'list.campaign': 3.5,
  'list.feed': 3.5,
  // Nobody has checked the complaints, and callers forge other people's numbers.
  'list.complaints': MEDIUM,
};

/** What a server has found in its lists, and by asking others. */
export interface OutsideFacts {
  findings: Finding<ListSignalId>[];
  /** The kind that a moderator named. */
  kind?: ScamKind;
  /** Where short links lead, each assessed as a link of its own. */
  destinations: { span: Span; assessment: Assessment }[];
  unchecked: ListUnchecked[];
}

export const asksForHarm = ({ findings }: Assessment): boolean =>
  findings.some(({ id }) => HARMFUL_GROUPS.includes(SIGNALS[id].group) && SIGNALS[id].weight >= HARMFUL_FROM);

function withDestinations(assessment: Answered, { destinations }: OutsideFacts): Answered {
  return destinations
    .filter((destination) => destination.assessment.logOdds >= 0)
    .reduce((sum: Answered, { span, assessment: { logOdds, findings, kind } }) => {
      const warnings = findings.filter(({ id }) => SIGNALS[id].tone === 'warning').map((found) => ({ ...found, span }));
      return {
        ...sum,
        logOdds: Math.max(sum.logOdds, logOdds),
        findings: [...sum.findings, ...warnings],
        kind: sum.kind ?? kind,
      };
    }, assessment);
}

/** Comes after the reader's answers, so that none of them can undo a listing. */
export function withOutsideFacts(answered: Answered, facts: OutsideFacts): Answered {
  const assessment = withDestinations(answered, facts);
  const unchecked = [...assessment.unchecked.filter((id) => id !== 'threat_lists'), ...facts.unchecked];
  const has = (wanted: ListSignalId): boolean => facts.findings.some(({ id }) => id === wanted);
  // A message is more than its links, so the reader's own allow list does not clear one.
  if (has('list.allowed') || (has('list.own_allow') && assessment.contentType !== 'message')) {
    return {
      ...assessment,
      unchecked,
      logOdds: ALLOWED,
      findings: facts.findings.filter(({ id }) => id === 'list.allowed' || id === 'list.own_allow'),
    };
  }
  const own = assessment.logOdds;
  // Every honest site was new once, so its age cannot make it high.
  const aged = has('lookup.new_domain') ? Math.min(own + SIGNALS['lookup.new_domain'].weight, JUST_BELOW_HIGH) : own;
  const logOdds = Math.max(own, aged, ...facts.findings.map(({ id }) => FLOORS[id] ?? own));
  const isListed = facts.findings.some(({ id }) => (FLOORS[id] ?? 0) > MEDIUM);
  return {
    ...assessment,
    unchecked,
    logOdds,
    findings: [...assessment.findings, ...facts.findings],
    kind: facts.kind ?? assessment.kind,
    ...((isListed || (own < 0 && logOdds >= 0)) && { advice: undefined }),
    ...(isListed && { question: undefined }),
  };
}
