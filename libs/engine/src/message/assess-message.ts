import { linkSubjects, phoneSubjects } from '../lists/subjects.ts';
import { judgeMessage } from '../message-model/judge-message.ts';
import type { Models } from '../models.ts';
import { SIGNALS, type SignalId } from '../signals/catalogue.ts';
import type { Finding } from '../signals/signal.ts';
import { FULL_CONFIDENCE, RULES_ONLY_CONFIDENCE, type Assessment, type Unchecked } from '../verdict/assessment.ts';
import { kindOf } from '../verdict/scam-kind.ts';
import { gatherEvidence, type MessageEvidence } from './gather-evidence.ts';

/** How many links, and how many numbers, have their warnings shown. */
const MOST_SHOWN = 3;
/** Signals that point to a kind this heavily overrule the model's guess. */
const DECISIVE_WEIGHT = 3;

function warningsOf(checks: readonly { findings: Finding<SignalId>[] }[]): Finding<SignalId>[] {
  return checks
    .slice(0, MOST_SHOWN)
    .flatMap(({ findings }) => findings.filter(({ id }) => SIGNALS[id].tone === 'warning'));
}

function uncheckedIn({ links, linksLeftOut, phones }: MessageEvidence, hasModel: boolean): Unchecked[] {
  const unchecked: Unchecked[] = ['sender'];
  if (links.length > 0) unchecked.push('page');
  if (linksLeftOut > 0) unchecked.push('some_links');
  if (links.length + phones.length > 0) unchecked.push('threat_lists');
  if (!hasModel) unchecked.push('models');
  return unchecked;
}

export function assessMessage(content: string, country: string | undefined, models: Models | undefined): Assessment {
  const evidence = gatherEvidence(content, { country, linkModel: models?.link });
  const judgement = models?.message && judgeMessage(models.message, evidence);
  const inner = [...warningsOf(evidence.links), ...warningsOf(evidence.phones)];
  const wording = (judgement?.spans ?? []).map((span): Finding<SignalId> => ({ id: 'message.wording', span }));
  return {
    contentType: 'message',
    logOdds: judgement?.logOdds ?? evidence.signalLogOdds,
    findings: [...evidence.findings, ...inner, ...wording],
    kind: kindOf(evidence.findings, DECISIVE_WEIGHT) ?? judgement?.kind ?? kindOf(evidence.findings) ?? kindOf(inner),
    unchecked: uncheckedIn(evidence, judgement !== undefined),
    subjects: [
      ...evidence.links.flatMap((link) => linkSubjects(link, link.span)),
      ...evidence.phones.flatMap((phone) => phoneSubjects(phone, phone.span)),
    ],
    lowConfidenceCap: judgement ? FULL_CONFIDENCE : RULES_ONLY_CONFIDENCE,
  };
}
