import { useId, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../shared/ui/button.tsx';
import { SmallPrint } from '../../shared/ui/stack.tsx';
import { QUESTIONS, type Answers } from './checks/finding.ts';
import styles from './checkup.module.css';

interface QuestionsProps {
  answers: Answers;
  isOpen: boolean;
  onChange: (answers: Answers) => void;
}

/** What no page can see for itself. */
export function Questions({ answers, isOpen, onChange }: QuestionsProps): ReactNode {
  const { t } = useTranslation('checkup');
  const id = useId();
  const picker = useRef<HTMLInputElement>(null);
  return (
    <details className={styles.part} open={isOpen}>
      <summary>{t('questionsTitle')}</summary>
      <div className={styles.questions}>
        {QUESTIONS.map((question) => (
          <fieldset key={question}>
            <legend>{t(`questions.${question}`)}</legend>
            {[true, false].map((answer) => (
              <label key={String(answer)}>
                <input
                  type="radio"
                  name={id + question}
                  checked={answers[question] === answer}
                  onChange={() => onChange({ ...answers, [question]: answer })}
                />
                {t(answer ? 'yes' : 'no')}
              </label>
            ))}
          </fieldset>
        ))}
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ target }) => onChange({ ...answers, file: target.files?.[0] })}
        />
        <Button onClick={() => picker.current?.click()}>{t('pickFile')}</Button>
        {answers.file && <bdi className={styles.name}>{answers.file.name}</bdi>}
        <SmallPrint>{t('fileStays')}</SmallPrint>
      </div>
    </details>
  );
}
