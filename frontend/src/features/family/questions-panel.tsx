import { GUARDIAN_ANSWERS, guardianAnswerSchema, type Family, type Question } from '@scamsieve/contracts/family/family';
import { MAX_NOTE_LENGTH } from '@scamsieve/contracts/reports/report';
import { MessageCircleQuestion } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../../shared/api/use-action.ts';
import { Form } from '../../shared/forms/form.tsx';
import { useForm } from '../../shared/forms/use-form.ts';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import { Actions } from '../../shared/ui/actions.tsx';
import { Badge } from '../../shared/ui/badge.tsx';
import { Button } from '../../shared/ui/button.tsx';
import { RadioCards } from '../../shared/ui/choices.tsx';
import { DialogButton } from '../../shared/ui/dialog-button.tsx';
import { Dialog } from '../../shared/ui/dialog.tsx';
import { TextAreaField } from '../../shared/ui/field.tsx';
import { Panel } from '../../shared/ui/panel.tsx';
import { Quote } from '../../shared/ui/quote.tsx';
import { SmallPrint } from '../../shared/ui/stack.tsx';
import { useAnswerQuestionMutation, useWithdrawQuestionMutation } from './api.ts';
import styles from './family.module.css';
import { ShownScan } from './shown-scan.tsx';
import { formatMoment, nameIn } from './wording.ts';

const TONES = { scam: 'danger', talk: 'caution', genuine: 'info' } as const;

function AnswerDialog({ question, onClose }: { question: Question; onClose: () => void }): ReactNode {
  const { t } = useTranslation('family');
  const [answer] = useAnswerQuestionMutation();
  const form = useForm({
    initialValues: { answer: question.answer ?? '', note: question.answerNote ?? '' },
    schema: guardianAnswerSchema,
    onSubmit: (values) =>
      answer({ id: question.id, ...values })
        .unwrap()
        .then(onClose),
  });
  return (
    <Dialog title={t('questions.answer')} onClose={onClose}>
      <Form form={form} submitLabel={t('ask.send')} submitDisabled={!form.values.answer} onCancel={onClose}>
        <RadioCards
          label={t('questions.opinion')}
          choices={GUARDIAN_ANSWERS.map((value) => ({ value, label: t(`answers.${value}`) }))}
          {...form.field('answer')}
        />
        <TextAreaField label={t('ask.note')} rows={2} dir="auto" maxLength={MAX_NOTE_LENGTH} {...form.field('note')} />
      </Form>
    </Dialog>
  );
}

export function QuestionsPanel({ family, userId }: { family: Family; userId: string }): ReactNode {
  const { t } = useTranslation(['family', 'translation']);
  const language = useLanguage();
  const act = useAction();
  const [withdraw] = useWithdrawQuestionMutation();
  return (
    <Panel icon={MessageCircleQuestion} title={t('questions.title')}>
      {family.questions.map((question) => {
        const { id, askerId, guardianId, askedAt, scan, note, answer, answerNote } = question;
        const isOwn = askerId === userId;
        return (
          <article key={id} className={styles.question}>
            <div>
              <h3>
                {t(isOwn ? 'questions.to' : 'questions.from', { name: nameIn(family, isOwn ? guardianId : askerId) })}
              </h3>
              <SmallPrint>{formatMoment(askedAt, language)}</SmallPrint>
            </div>
            {note && <Quote>{note}</Quote>}
            <ShownScan scan={scan} />
            <p>
              <strong>{t('questions.reply')}</strong>{' '}
              <Badge tone={answer ? TONES[answer] : 'neutral'}>
                {t(answer ? `answers.${answer}` : 'questions.waiting')}
              </Badge>
            </p>
            {answerNote && <Quote>{answerNote}</Quote>}
            <Actions>
              {isOwn ? (
                <Button onClick={() => act(withdraw(id).unwrap(), t('translation:form.done'))}>{t('withdraw')}</Button>
              ) : (
                <DialogButton label={t(answer ? 'translation:result.changeAnswer' : 'questions.answer')}>
                  {(close) => <AnswerDialog question={question} onClose={close} />}
                </DialogButton>
              )}
            </Actions>
          </article>
        );
      })}
    </Panel>
  );
}
