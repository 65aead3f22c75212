import type { Question, Signal, Verdict } from '@scamsieve/contracts/scan/result';
import {
  ANSWERS,
  scamTypeOf,
  type ContentType,
  type RiskLevel,
  type ScamType,
} from '@scamsieve/contracts/scan/vocabulary';
import { SIGNALS, type SignalId } from '../signals/catalogue.ts';
import { riskLevelOf, sigmoid } from '../signals/score.ts';
import type { Finding } from '../signals/signal.ts';
import type { Translator } from '../texts/translator.ts';
import { adviceFor, type Step } from './advice.ts';
import { FULL_CONFIDENCE } from './assessment.ts';
import type { Answered, QuestionId } from './questions.ts';
import { REPORT_CHANNELS } from './report-channels.ts';

const TYPE_WITHOUT_KIND: Record<ContentType, ScamType> = {
  message: 'Phishing Email/Message',
  link: 'Fake Website',
  phone: 'Phone Scam',
};
const TONE_ORDER = { warning: 0, neutral: 1, reassuring: 2 };

// Rounded down, so that a score just under a threshold is not shown as on it.
const toThousandths = (fraction: number): number => Math.floor(fraction * 1000) / 1000;

function worstFirst(one: Finding<SignalId>, other: Finding<SignalId>): number {
  const [a, b] = [SIGNALS[one.id], SIGNALS[other.id]];
  return TONE_ORDER[a.tone] - TONE_ORDER[b.tone] || b.weight - a.weight;
}

function toSignals(findings: readonly Finding<SignalId>[], flagged: boolean, { say }: Translator): Signal[] {
  return findings
    .filter(({ id }) => !(flagged && SIGNALS[id].tone === 'reassuring'))
    .sort(worstFirst)
    .map(({ id, span, values }) => {
      const message = say(id, values);
      const { tone } = SIGNALS[id];
      return span ? { id, message, tone, start: span.start, end: span.end } : { id, message, tone };
    });
}

const imitatedBrandOf = (findings: readonly Finding<SignalId>[]): string | undefined =>
  findings.find(({ id, values }) => values?.brand && SIGNALS[id].tone === 'warning')?.values?.brand;

function analyse(
  { kind, question }: Answered,
  risk: RiskLevel,
  warned: boolean,
  { say, pick, join }: Translator,
): string {
  if (risk !== 'low') return kind ? join(pick('analysis', risk), pick('kind', kind)) : pick('analysis', risk);
  if (!warned) return say('analysis.low');
  return say(question ? 'analysis.undecided' : 'analysis.low_with_warnings');
}

function describeStep(step: Step, country: string | undefined, { say, pick }: Translator): string {
  const channel = step === 'report' && country ? REPORT_CHANNELS.get(country) : undefined;
  return channel ? say('step.report_to', { channel }) : pick('step', step);
}

function ask(id: QuestionId, { pick }: Translator): Question {
  return {
    id,
    message: pick('question', id),
    options: ANSWERS.map((value) => ({ value, label: pick('option', value) })),
  };
}

/** Applies the thresholds, and puts the assessment into the reader's words. */
export function toVerdict(
  assessment: Answered,
  translator: Translator,
  country: string | undefined,
  engineVersion: string,
): Verdict {
  const { contentType, kind, question, unchecked } = assessment;
  const score = toThousandths(sigmoid(assessment.logOdds));
  const riskLevel = riskLevelOf(score);
  const flagged = riskLevel !== 'low';
  const signals = toSignals(assessment.findings, flagged, translator);
  const redFlags = [...new Set(signals.filter(({ tone }) => tone === 'warning').map(({ message }) => message))];
  const [recommendation, ...steps] = adviceFor(contentType, flagged, kind);

  const verdict: Verdict = {
    contentType,
    riskLevel,
    score,
    confidence: flagged
      ? Math.min(score, FULL_CONFIDENCE)
      : Math.min(toThousandths(1 - score), assessment.lowConfidenceCap),
    scamType: flagged ? (kind ? scamTypeOf(kind) : TYPE_WITHOUT_KIND[contentType]) : null,
    scamKind: flagged && kind ? kind : null,
    analysis: analyse(assessment, riskLevel, redFlags.length > 0, translator),
    redFlags,
    signals,
    recommendation: translator.pick('advice', assessment.advice ?? recommendation),
    nextSteps: steps.map((step) => describeStep(step, country, translator)),
    notChecked: unchecked.map((id) => ({ id, message: translator.pick('unchecked', id) })),
    questions: question ? [ask(question, translator)] : [],
    language: translator.language,
    engineVersion,
  };
  const imitatedBrand = flagged && imitatedBrandOf(assessment.findings);
  if (imitatedBrand) verdict.imitatedBrand = imitatedBrand;
  return verdict;
}
