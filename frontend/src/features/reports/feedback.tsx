import { feedbackSchema } from '@scamsieve/contracts/reports/feedback';
import { MAX_NOTE_LENGTH } from '@scamsieve/contracts/reports/report';
import { ThumbsDown, ThumbsUp } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeProblem } from '../../shared/api/describe-problem.ts';
import { asFailure } from '../../shared/api/failure.ts';
import { Form } from '../../shared/forms/form.tsx';
import { useForm } from '../../shared/forms/use-form.ts';
import { Actions } from '../../shared/ui/actions.tsx';
import { Button } from '../../shared/ui/button.tsx';
import { FieldError, TextAreaField } from '../../shared/ui/field.tsx';
import { SmallPrint, Stack } from '../../shared/ui/stack.tsx';
import { useGiveFeedbackMutation } from './api.ts';

const ANSWERS = [
  { accurate: true, name: 'feedback.right', Icon: ThumbsUp },
  { accurate: false, name: 'feedback.wrong', Icon: ThumbsDown },
] as const;

function CommentForm({ scanId, onDone }: { scanId: string; onDone: () => void }): ReactNode {
  const { t } = useTranslation('reports');
  const [give] = useGiveFeedbackMutation();
  const form = useForm({
    initialValues: { scanId, accurate: false, comment: '' },
    schema: feedbackSchema,
    onSubmit: (values) => give(values).unwrap().then(onDone),
  });
  return (
    <Form form={form} submitLabel={t('feedback.send')} onCancel={onDone}>
      <TextAreaField
        label={t('feedback.comment')}
        rows={2}
        dir="auto"
        maxLength={MAX_NOTE_LENGTH}
        {...form.field('comment')}
      />
    </Form>
  );
}

export function Feedback({ scanId }: { scanId: string }): ReactNode {
  const { t } = useTranslation('reports');
  const titleId = useId();
  const [give, { error }] = useGiveFeedbackMutation();
  const [answer, setAnswer] = useState<boolean>();
  const [isAskingWhy, setIsAskingWhy] = useState(false);

  async function choose(accurate: boolean): Promise<void> {
    // Sending the same answer again would wipe its comment.
    if (accurate === answer || (await give({ scanId, accurate })).error) return;
    setAnswer(accurate);
    setIsAskingWhy(!accurate);
  }

  return (
    <div role="group" aria-labelledby={titleId}>
      <h3 id={titleId}>{t('feedback.title')}</h3>
      <Stack spacing="tight">
        <Actions>
          {ANSWERS.map(({ accurate, name, Icon }) => (
            <Button
              key={name}
              variant={accurate === answer ? 'primary' : 'secondary'}
              aria-pressed={accurate === answer}
              onClick={() => void choose(accurate)}
            >
              <Icon size={20} />
              {t(name)}
            </Button>
          ))}
        </Actions>
        <SmallPrint aria-live="polite">{answer !== undefined && t('feedback.thanks')}</SmallPrint>
        {error !== undefined && (
          <FieldError role="alert">{describeProblem(asFailure(error), t('feedback.failed'))}</FieldError>
        )}
        {isAskingWhy && <CommentForm scanId={scanId} onDone={() => setIsAskingWhy(false)} />}
      </Stack>
    </div>
  );
}
