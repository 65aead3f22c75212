import type { Language } from '@scamsieve/contracts/languages';
import type { HistoryWords } from '@scamsieve/contracts/scan/history';
import { MASKED } from '@scamsieve/engine/redaction/mask-text';
import { translatorFor } from '@scamsieve/engine/texts/translator';
import { isWarning, wordsFor, type StoredVerdict } from '../shares/shared-result.ts';

const MOST_REASONS = 5;
const PLACEHOLDER = /\{\w+\}/gu;

/** Words a stored verdict anew. The names in its reasons were not stored, so those that need none come first. */
export function explain(stored: StoredVerdict, language: Language): HistoryWords {
  const { analysis, recommendation, nextSteps } = wordsFor(stored, language);
  const gaps = (reason: string): number => reason.match(PLACEHOLDER)?.length ?? 0;
  const redFlags = stored.signalIds
    .filter(isWarning)
    .map((id) => translatorFor(language).say(id))
    .sort((a, b) => gaps(a) - gaps(b))
    .map((reason) => reason.replace(PLACEHOLDER, MASKED));
  return { analysis, redFlags: [...new Set(redFlags)].slice(0, MOST_REASONS), recommendation, nextSteps };
}
