import type { Answer, RiskLevel, ScamKind } from '@scamsieve/contracts/scan/vocabulary';
import type { ListTexts } from '../lists/signals.ts';
import type { MailTexts } from '../mail/signals.ts';
import type { MessageSignalId } from '../message/signals.ts';
import type { AnswerSignalId } from '../signals/catalogue.ts';
import type { Recommendation, Step } from '../verdict/advice.ts';
import type { Unchecked } from '../verdict/assessment.ts';
import type { QuestionId } from '../verdict/questions.ts';

export type TextId =
  | MessageSignalId
  | AnswerSignalId
  | `analysis.${RiskLevel | 'low_with_warnings' | 'undecided'}`
  | `kind.${ScamKind}`
  | `advice.${Recommendation}`
  | `step.${Step | 'report_to'}`
  | `unchecked.${Unchecked}`
  | `question.${QuestionId}`
  | `option.${Answer}`;

/** One language's texts, model-written. Those of link, phone, mail and list signals live beside their checks. */
export type Texts = Record<Exclude<TextId, keyof MailTexts | keyof ListTexts>, string>;
