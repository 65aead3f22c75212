import type { Question } from '@scamsieve/contracts/scan/result';
import type { Answer } from '@scamsieve/contracts/scan/vocabulary';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../shared/ui/button.tsx';
import styles from './questions.module.css';
import { ResultText } from './result-text.tsx';

interface QuestionsProps {
  questions: Question[];
  answers: Record<string, Answer>;
  /** Absent when the scan cannot be sent again. */
  onAnswer?: (answers: Record<string, Answer>) => void;
}

export function Questions({ questions, answers, onAnswer }: QuestionsProps): ReactNode {
  const { t } = useTranslation();
  if (questions.length === 0) return null;
  return (
    <div className={styles.questions}>
      <h3>{t('result.questions')}</h3>
      {questions.map(({ id, message, options }) => (
        <fieldset key={id}>
          <legend>
            <ResultText>{message}</ResultText>
          </legend>
          {onAnswer &&
            options.map(({ value, label }) => (
              <Button
                key={value}
                aria-pressed={answers[id] === value}
                onClick={() => onAnswer({ ...answers, [id]: value })}
              >
                <ResultText>{label}</ResultText>
              </Button>
            ))}
        </fieldset>
      ))}
      <p>{t(onAnswer ? 'result.questionsHint' : 'result.pasteToAnswer')}</p>
    </div>
  );
}
