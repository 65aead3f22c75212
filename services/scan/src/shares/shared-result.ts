import type { Language } from '@scamsieve/contracts/languages';
import type { Verdict } from '@scamsieve/contracts/scan/result';
import { SHARED_CONTENT_LENGTH, type SharedResult } from '@scamsieve/contracts/shares/share';
import { MASKED } from '@scamsieve/engine/redaction/mask-text';
import { SIGNALS, type SignalId } from '@scamsieve/engine/signals/catalogue';
import { translatorFor } from '@scamsieve/engine/texts/translator';
import { adviceFor } from '@scamsieve/engine/verdict/advice';

/** Few enough for the maker to check them all, and for the reader to reach the advice. */
const MOST_REASONS = 5;

export type StoredVerdict = Pick<Verdict, 'contentType' | 'riskLevel' | 'confidence' | 'scamType' | 'scamKind'> & {
  signalIds: string[];
};

type Words = Pick<SharedResult, 'analysis' | 'recommendation' | 'nextSteps' | 'notChecked' | 'undecided'>;

export const isWarning = (id: string): id is SignalId =>
  Object.hasOwn(SIGNALS, id) && SIGNALS[id as SignalId].tone === 'warning';

/** A reason may quote a host, a mailbox or a number from the scanned text. */
export function redactReason(reason: string): string {
  return reason
    .replace(/(?<=[\p{L}\p{M}\p{N}_-])\.(?=[\p{L}\p{N}])/gu, '[.]')
    .replaceAll('://', '[://]')
    .replace(/[\p{sc=Latin}\d[\]._%+'-]+@/gu, `${MASKED}@`)
    .replace(/\+?\(?\p{Nd}(?:[ ()\p{Pd}]{0,2}\p{Nd}){4,}/gu, MASKED);
}

export function shorten(excerpt: string): string {
  const letters = Array.from(excerpt);
  return letters.length > SHARED_CONTENT_LENGTH
    ? `${letters.slice(0, SHARED_CONTENT_LENGTH).join('').trimEnd()}…`
    : excerpt;
}

export function wordsFor({ contentType, riskLevel, scamKind, signalIds }: StoredVerdict, language: Language): Words {
  const { say, join } = translatorFor(language);
  const isWarned = riskLevel === 'low' && signalIds.some(isWarning);
  const level = say(isWarned ? 'analysis.low_with_warnings' : `analysis.${riskLevel}`);
  const [advice, ...steps] = adviceFor(contentType, riskLevel !== 'low', scamKind ?? undefined);
  return {
    analysis: scamKind ? join(level, say(`kind.${scamKind}`)) : level,
    recommendation: say(`advice.${advice}`),
    nextSteps: steps.map((step) => say(`step.${step}`)),
    notChecked: [],
    undecided: false,
  };
}

/**
 * The rating and the signals are always the stored ones. `again` is a new verdict on the same text, and lends only
 * its wording: a stored signal has lost the names in its sentence.
 */
export function toSharedResult(stored: StoredVerdict, language: Language, again?: Verdict): SharedResult {
  const { riskLevel, confidence, scamType, scamKind, signalIds } = stored;
  const agreeing = again?.riskLevel === riskLevel && again.scamKind === scamKind ? again : undefined;
  const { analysis, recommendation, nextSteps, notChecked, undecided } = agreeing
    ? { ...agreeing, undecided: riskLevel === 'low' && agreeing.questions.length > 0 }
    : wordsFor(stored, language);
  const reasons = signalIds.filter(isWarning).flatMap((id) => {
    const worded = again?.signals.filter((signal) => signal.id === id).map(({ message }) => message) ?? [];
    return worded.length > 0
      ? worded
      : translatorFor(language)
          .say(id)
          .replace(/\{\w+\}/gu, MASKED);
  });
  const redFlags = [...new Set(reasons.map(redactReason))].slice(0, MOST_REASONS);
  const verdict = { riskLevel, confidence, scamType, scamKind, undecided };
  return { ...verdict, analysis, redFlags, recommendation, nextSteps, notChecked, language };
}
