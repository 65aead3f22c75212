import type { Language } from '@scamsieve/contracts/languages';
import { findContentProblem } from '@scamsieve/contracts/scan/content';
import type { HistoryItem, HistoryWords } from '@scamsieve/contracts/scan/history';
import { MASKED } from '@scamsieve/engine/redaction/mask-text';
import { translatorFor } from '@scamsieve/engine/texts/translator';
import { assess } from '@scamsieve/engine/verdict/assess';
import { isWarning, wordsFor } from '../shares/shared-result.ts';

const MOST_REASONS = 5;
const GAP = /\{\w+\}/gu;

const hasGap = (reason: string): boolean => reason.search(GAP) >= 0;

/** The names in a reason are not stored. The excerpt gives most of them back, and the rest are left out if others remain. */
function reasonsFor({ content, contentType, signalIds }: HistoryItem, language: Language): string[] {
  const { say } = translatorFor(language);
  const warnings = signalIds.filter(isWarning);
  const needsNames = warnings.some((id) => hasGap(say(id))) && !findContentProblem(content, contentType);
  const findings = needsNames ? assess({ content, contentType }, undefined).findings : [];
  const reasons = warnings.map((id) => say(id, findings.find((found) => found.id === id)?.values));
  const whole = reasons.filter((reason) => !hasGap(reason));
  return [...new Set(whole.length > 0 ? whole : reasons.map((reason) => reason.replace(GAP, MASKED)))].slice(
    0,
    MOST_REASONS,
  );
}

/** Words a stored verdict anew, in any language. */
export function explain(stored: HistoryItem, language: Language, withoutReasons = false): HistoryWords {
  const { analysis, recommendation, nextSteps } = wordsFor(stored, language);
  return { analysis, redFlags: withoutReasons ? [] : reasonsFor(stored, language), recommendation, nextSteps };
}
