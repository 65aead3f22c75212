import { MAX_NOTE_LENGTH, reportSchema } from '@scamsieve/contracts/reports/report';
import { MAX_CONTENT_LENGTH } from '@scamsieve/contracts/scan/content';
import { SCAM_TYPES, type ScamType } from '@scamsieve/contracts/scan/vocabulary';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeProblem } from '../../shared/api/describe-problem.ts';
import { Form } from '../../shared/forms/form.tsx';
import { useForm } from '../../shared/forms/use-form.ts';
import { defaultCountry } from '../../shared/i18n/countries.ts';
import { useToast } from '../../shared/toasts/toast-slice.ts';
import { Checkbox } from '../../shared/ui/choices.tsx';
import { SelectField, TextAreaField, TextField } from '../../shared/ui/field.tsx';
import { useSubmitReportMutation } from './api.ts';
import { ReportPreview } from './report-preview.tsx';

export interface Draft {
  type: ScamType | null;
  content: string;
  /** Only the start of the text was kept. */
  isExcerpt: boolean;
  isPrivate: boolean;
}

interface ReportFormProps {
  draft?: Draft;
  onDone: () => void;
  onCancel?: () => void;
}

function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function ReportForm({ draft, onDone, onCancel }: ReportFormProps): ReactNode {
  const { t } = useTranslation(['reports', 'translation']);
  const toast = useToast();
  const [submit] = useSubmitReportMutation();
  const [{ country, date }] = useState(() => ({ country: defaultCountry(), date: today() }));
  const form = useForm({
    initialValues: {
      type: draft?.type ?? '',
      content: draft?.content ?? '',
      dateEncountered: date,
      additionalInfo: '',
      consent: false,
    },
    schema: reportSchema,
    async onSubmit(values) {
      const { success, message } = await submit({ ...values, country }).unwrap();
      if (!success) return toast({ kind: 'error', title: t('failed'), text: message || t('notSubmitted') });
      onDone();
      toast({ title: t('submitted'), text: t('thanks') });
    },
    onFailure: (failure) =>
      toast({ kind: 'error', title: t('failed'), text: describeProblem(failure, t('failedText')) }),
  });
  const worded = <Bound extends { error?: string }>(bound: Bound, error: string): Bound => ({
    ...bound,
    error: bound.error && error,
  });
  const tooLong = (limit: number): string => t('translation:errors.tooLong', { limit });
  const { content } = form.values;

  return (
    <Form form={form} submitLabel={t(form.isSubmitting ? 'submitting' : 'submit')} onCancel={onCancel}>
      <SelectField label={t('translation:result.scamType')} {...worded(form.field('type'), t('typeRequired'))}>
        <option value="">{t('chooseType')}</option>
        {SCAM_TYPES.map((type) => (
          <option key={type} value={type}>
            {t(`translation:scamTypes.${type}`)}
          </option>
        ))}
      </SelectField>
      <TextAreaField
        label={t('content')}
        hint={draft?.isExcerpt ? t('excerpt') : undefined}
        rows={4}
        dir="auto"
        spellCheck={false}
        {...worded(form.field('content'), content.trim() ? tooLong(MAX_CONTENT_LENGTH) : t('contentRequired'))}
      />
      <ReportPreview content={content} country={country} isPrivate={draft?.isPrivate} />
      <TextField type="date" label={t('date')} {...worded(form.field('dateEncountered'), t('dateInvalid'))} />
      <TextAreaField
        label={t('info')}
        hint={t('infoHint')}
        rows={2}
        dir="auto"
        {...worded(form.field('additionalInfo'), tooLong(MAX_NOTE_LENGTH))}
      />
      <Checkbox label={t('consent')} {...worded(form.checkbox('consent'), t('consentRequired'))} />
    </Form>
  );
}
