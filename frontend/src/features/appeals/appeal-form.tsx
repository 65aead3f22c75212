import { appealRequestSchema } from '@scamsieve/contracts/reports/appeals';
import { MAX_NOTE_LENGTH } from '@scamsieve/contracts/reports/report';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { Form } from '../../shared/forms/form.tsx';
import { useForm } from '../../shared/forms/use-form.ts';
import { defaultCountry } from '../../shared/i18n/countries.ts';
import { TextAreaField, TextField } from '../../shared/ui/field.tsx';
import { useSubmitAppealMutation } from './api.ts';
import { rememberAppeal } from './own-appeals.ts';

export interface Subject {
  /** An entry of the scam database, to appeal all of it. */
  entryId?: string;
  target?: string;
}

export function AppealForm({ entryId = '', target = '', onCancel }: Subject & { onCancel?: () => void }): ReactNode {
  const { t } = useTranslation('appeals');
  const navigate = useNavigate();
  const [submit] = useSubmitAppealMutation();
  const form = useForm({
    initialValues: { entryId, target, reason: '' },
    schema: appealRequestSchema,
    async onSubmit(values) {
      const appeal = await submit({ ...values, country: defaultCountry() }).unwrap();
      rememberAppeal(appeal);
      await navigate(`/appeal/${appeal.id}`);
    },
  });
  return (
    <Form form={form} submitLabel={t('submit')} onCancel={onCancel}>
      {!entryId && (
        <TextField
          label={t('target')}
          hint={t('targetHint')}
          dir="ltr"
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          {...form.field('target')}
        />
      )}
      <TextAreaField
        label={t('reason')}
        hint={t('reasonHint')}
        rows={4}
        dir="auto"
        maxLength={MAX_NOTE_LENGTH}
        {...form.field('reason')}
      />
    </Form>
  );
}
