import type { Answer, ScamKind } from '@scamsieve/contracts/scan/vocabulary';
import { SIGNALS, type AnswerSignalId, type SignalId } from '../signals/catalogue.ts';
import { sumWeights } from '../signals/score.ts';
import type { Recommendation } from './advice.ts';
import type { Assessment } from './assessment.ts';

export type QuestionId = 'know_sender' | 'confirmed_by_phone' | 'asked_for_code';

/** Something that the text cannot decide. Each is worded so that "yes" is the reassuring answer. */
interface OpenQuestion {
  id: QuestionId;
  raisedBy: SignalId[];
  /** Kinds that raise it when they are flagged. */
  kinds: ScamKind[];
  ifNo: AnswerSignalId;
  /** The advice unless the answer is yes. */
  advice: Recommendation;
}

const QUESTIONS: OpenQuestion[] = [
  {
    id: 'confirmed_by_phone',
    raisedBy: ['message.relative_new_number', 'message.relative_in_trouble', 'message.new_bank_details'],
    kinds: ['family_emergency'],
    ifNo: 'answer.not_confirmed',
    advice: 'confirm_by_phone',
  },
  {
    id: 'know_sender',
    raisedBy: ['message.wrong_number'],
    kinds: ['wrong_number'],
    ifNo: 'answer.unknown_sender',
    advice: 'do_not_reply',
  },
  {
    id: 'asked_for_code',
    raisedBy: ['message.contains_code'],
    kinds: [],
    ifNo: 'answer.code_not_requested',
    advice: 'protect_account',
  },
];

const AT_LEAST_AFTER_NO = 0.5;
const AT_MOST_AFTER_YES = -1;
/** Medium. An honest person could have sent a story that asks for nothing yet. */
const AT_MOST_WHILE_OPEN = 1.5;
/** Trusting the sender explains a story and a plea for money, but not these: the account may have been taken over. */
const UNEXPLAINED_GROUPS = new Set(['secret', 'software', 'destination', 'disguise']);
const UNEXPLAINED_FROM = 2;

export interface Answered extends Assessment {
  /** The question that is still to be asked. */
  question?: QuestionId;
  /** Advice that the question or its answer calls for. */
  advice?: Recommendation;
}

function hasUnexplained(findings: Assessment['findings']): boolean {
  const beyondStory = findings.filter(
    ({ id }) => SIGNALS[id].weight > 0 && (!id.startsWith('message.') || UNEXPLAINED_GROUPS.has(SIGNALS[id].group)),
  );
  // The link model's verdict is in its score, and its signal weighs next to nothing.
  if (beyondStory.some(({ id }) => id === 'link.resembles_scams')) return true;
  return sumWeights(beyondStory, SIGNALS) >= UNEXPLAINED_FROM;
}

function questionFor({ findings, kind, logOdds }: Assessment): OpenQuestion | undefined {
  const flagged = logOdds >= 0;
  return QUESTIONS.find(({ raisedBy, kinds }) => {
    // Whether a code was asked for no longer matters once the message is flagged for something else.
    if (flagged && kinds.length === 0) return false;
    return findings.some(({ id }) => raisedBy.includes(id)) || (flagged && kind !== undefined && kinds.includes(kind));
  });
}

/** Asks at most one question, or applies the answer to it. Answers to questions not raised are ignored. */
export function applyAnswers(assessment: Assessment, answers: Record<string, Answer> | undefined): Answered {
  const question = questionFor(assessment);
  if (!question) return assessment;
  const { findings, logOdds, kind } = assessment;
  const isOnlyStory = !hasUnexplained(findings) && !findings.some(({ id }) => SIGNALS[id].group === 'payment');
  const open = isOnlyStory ? { ...assessment, logOdds: Math.min(logOdds, AT_MOST_WHILE_OPEN) } : assessment;
  switch (answers?.[question.id]) {
    case undefined:
      return { ...open, question: question.id, advice: logOdds < 0 ? 'answer_first' : undefined };
    case 'unsure':
      return { ...open, advice: question.advice };
    case 'no':
      return {
        ...assessment,
        logOdds: Math.max(logOdds, AT_LEAST_AFTER_NO),
        findings: [...findings, { id: question.ifNo }],
        kind: question.kinds.length === 0 ? 'code_theft' : (kind ?? question.kinds[0]),
        advice: question.advice,
      };
    case 'yes':
      if (hasUnexplained(findings)) return assessment;
      return {
        ...assessment,
        logOdds: Math.min(logOdds, AT_MOST_AFTER_YES),
        findings: [...findings, { id: 'answer.expected' }],
      };
  }
}
