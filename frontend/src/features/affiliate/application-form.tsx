import { applicationSchema, MAX_LINE_LENGTH } from '@scamsieve/contracts/affiliate/partners';
import { MAX_NOTE_LENGTH } from '@scamsieve/contracts/reports/report';
import { Handshake } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Form } from '../../shared/forms/form.tsx';
import { useForm } from '../../shared/forms/use-form.ts';
import { isolate } from '../../shared/i18n/format.ts';
import { useToast } from '../../shared/toasts/toast-slice.ts';
import { TextAreaField, TextField } from '../../shared/ui/field.tsx';
import { Panel } from '../../shared/ui/panel.tsx';
import styles from './affiliate.module.css';
import { useApplyAsPartnerMutation } from './api.ts';

/** The page shows the dashboard in its place once the application is stored. */
export function ApplicationForm({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation(['affiliate', 'translation']);
  const toast = useToast();
  const [apply, { isSuccess }] = useApplyAsPartnerMutation();
  const form = useForm({
    initialValues: { website: '', socialMedia: '', audienceSize: '', experience: '' },
    schema: applicationSchema,
    async onSubmit(values) {
      const { affiliateCode } = await apply(values).unwrap();
      toast({ title: t('form.submitted'), text: t('form.submittedText', { code: isolate(affiliateCode) }) });
      document.getElementById('main')?.focus();
    },
    onFailure: () => toast({ kind: 'error', title: t('form.failed'), text: t('form.failedText') }),
  });
  const [website, audienceSize] = [form.field('website'), form.field('audienceSize')];
  return (
    <div className={styles.narrow}>
      <Panel icon={Handshake} title={t('form.title')}>
        <Form form={form} submitLabel={t('form.submit')} submitDisabled={isSuccess} onCancel={onClose}>
          <TextField
            label={t('form.website')}
            hint={t('form.optional')}
            type="url"
            dir="ltr"
            autoComplete="url"
            autoFocus
            maxLength={MAX_LINE_LENGTH}
            {...website}
            error={website.error && t('translation:errors.invalidLink')}
          />
          <TextField
            label={t('form.socialMedia')}
            hint={t('form.optional')}
            dir="auto"
            maxLength={MAX_LINE_LENGTH}
            {...form.field('socialMedia')}
          />
          <TextField
            label={t('form.audienceSize')}
            hint={t('form.audienceHint')}
            inputMode="numeric"
            {...audienceSize}
            error={audienceSize.error && t('form.audienceError')}
          />
          <TextAreaField
            label={t('form.experience')}
            hint={t('form.experienceHint')}
            rows={4}
            dir="auto"
            maxLength={MAX_NOTE_LENGTH}
            {...form.field('experience')}
          />
        </Form>
      </Panel>
    </div>
  );
}
