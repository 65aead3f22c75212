import { matchLanguage } from '@scamsieve/contracts/languages';
import type { ScanRequest } from '@scamsieve/contracts/scan/request';
import type { Verdict } from '@scamsieve/contracts/scan/result';
import { withOutsideFacts, type OutsideFacts } from './lists/outside-facts.ts';
import { withMailFacts } from './mail/assess-mail.ts';
import type { Models } from './models.ts';
import { RULES_FINGERPRINT } from './rules-fingerprint.ts';
import { translatorFor } from './texts/translator.ts';
import { assess } from './verdict/assess.ts';
import type { Assessment } from './verdict/assessment.ts';
import { applyAnswers } from './verdict/questions.ts';
import { toVerdict } from './verdict/to-verdict.ts';

export interface Engine {
  /** Changes whenever rules, texts or models do, so it can key a cache of verdicts. */
  readonly version: string;
  /** Pure, and never throws on a request that the contract accepts. */
  scan(request: ScanRequest): Verdict;
  /** The slow half of a scan, as plain data. It does not depend on the language or the answers. */
  assess(request: ScanRequest): Assessment;
  /** The quick half, which can take in what a server knows. */
  conclude(request: ScanRequest, assessment: Assessment, facts?: OutsideFacts): Verdict;
}

export function createEngine(models?: Models): Engine {
  const version = models ? `${RULES_FINGERPRINT}-${models.fingerprint}` : RULES_FINGERPRINT;
  const engine: Engine = {
    version,
    scan: (request) => engine.conclude(request, engine.assess(request)),
    assess: (request) => withMailFacts(assess(request, models), request.mail, models),
    conclude({ answers, language, country }, assessment, facts) {
      const answered = applyAnswers(assessment, answers);
      const informed = facts ? withOutsideFacts(answered, facts) : answered;
      return toVerdict(informed, translatorFor(matchLanguage(language)), country, version);
    },
  };
  return engine;
}
