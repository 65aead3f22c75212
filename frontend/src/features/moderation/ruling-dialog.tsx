import { rulingSchema, type ModeratedAppeal, type Ruling } from '@scamsieve/contracts/reports/appeals';
import { MAX_NOTE_LENGTH } from '@scamsieve/contracts/reports/report';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Form } from '../../shared/forms/form.tsx';
import { useForm } from '../../shared/forms/use-form.ts';
import { useToast } from '../../shared/toasts/toast-slice.ts';
import { RadioCards } from '../../shared/ui/choices.tsx';
import { Dialog } from '../../shared/ui/dialog.tsx';
import { TextAreaField } from '../../shared/ui/field.tsx';
import { Quote, Value } from '../../shared/ui/quote.tsx';
import { SmallPrint, Stack } from '../../shared/ui/stack.tsx';
import { Loaded } from '../../shared/ui/waiting.tsx';
import { useDecideAppealMutation, useGetCampaignQuery } from './api.ts';

const RULINGS = ['upheld', 'refused'] as const;

function AppealedEntry({ id }: { id: string }): ReactNode {
  const query = useGetCampaignQuery(id);
  return <Loaded query={query}>{({ content }) => <Quote>{content}</Quote>}</Loaded>;
}

export function RulingDialog({ appeal, onClose }: { appeal: ModeratedAppeal; onClose: () => void }): ReactNode {
  const { t } = useTranslation(['moderation', 'translation']);
  const toast = useToast();
  const [decide] = useDecideAppealMutation();
  const { id, target, entryId, reason, listedBy } = appeal;
  const form = useForm({
    initialValues: { status: appeal.status === 'open' ? '' : appeal.status, answer: appeal.answer ?? '' },
    schema: rulingSchema,
    async onSubmit({ status, answer }) {
      const decided = await decide({ id, answer, status: status as Ruling['status'] }).unwrap();
      onClose();
      toast({ title: t(`appeals.statuses.${decided.status}`) });
    },
  });
  const sources = listedBy.map((name) => (name === 'community' || name === 'operator' ? t(`appeals.${name}`) : name));
  return (
    <Dialog title={t('review')} onClose={onClose}>
      <Stack spacing="tight">
        <p>{target ? <Value>{target}</Value> : t('appeals.wholeEntry')}</p>
        {entryId && <AppealedEntry id={entryId} />}
        <SmallPrint>{t('appeals.listedBy', { sources: sources.join(', ') })}</SmallPrint>
      </Stack>
      <Stack spacing="tight">
        <strong>{t('appeals.reason')}</strong>
        <Quote>{reason}</Quote>
      </Stack>
      <Form
        form={form}
        submitLabel={t('translation:form.save')}
        submitDisabled={!form.values.status}
        onCancel={onClose}
      >
        <RadioCards
          label={t('decision')}
          choices={RULINGS.map((value) => ({
            value,
            label: t(`appeals.decide.${value}`),
            text: t(`appeals.meaning.${value}`),
          }))}
          {...form.field('status')}
        />
        <TextAreaField
          label={t('appeals.answer')}
          rows={3}
          dir="auto"
          maxLength={MAX_NOTE_LENGTH}
          {...form.field('answer')}
        />
      </Form>
    </Dialog>
  );
}
