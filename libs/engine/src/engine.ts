import { matchLanguage } from '@scamsieve/contracts/languages';
import type { ScanRequest } from '@scamsieve/contracts/scan/request';
import type { Verdict } from '@scamsieve/contracts/scan/result';
import { withMailFacts } from './mail/assess-mail.ts';
import type { Models } from './models.ts';
import { RULES_FINGERPRINT } from './rules-fingerprint.ts';
import { translatorFor } from './texts/translator.ts';
import { assess } from './verdict/assess.ts';
import { applyAnswers } from './verdict/questions.ts';
import { toVerdict } from './verdict/to-verdict.ts';

export interface Engine {
  /** Changes whenever rules, texts or models do, so it can key a cache of verdicts. */
  readonly version: string;
  /** Pure, and never throws on a request that the contract accepts. */
  scan(request: ScanRequest): Verdict;
}

export function createEngine(models?: Models): Engine {
  const version = models ? `${RULES_FINGERPRINT}-${models.fingerprint}` : RULES_FINGERPRINT;
  return {
    version,
    scan(request) {
      const assessment = applyAnswers(withMailFacts(assess(request, models), request.mail, models), request.answers);
      return toVerdict(assessment, translatorFor(matchLanguage(request.language)), request.country, version);
    },
  };
}
