import type { Share, SharePreview, ShareRequest } from '@scamsieve/contracts/shares/share';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { asFailure } from '../../shared/api/failure.ts';
import { Form } from '../../shared/forms/form.tsx';
import { useForm } from '../../shared/forms/use-form.ts';
import { formatDate } from '../../shared/i18n/format.ts';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import { Dialog } from '../../shared/ui/dialog.tsx';
import { FieldError } from '../../shared/ui/field.tsx';
import { Quote } from '../../shared/ui/quote.tsx';
import { SmallPrint, Stack } from '../../shared/ui/stack.tsx';
import { Loaded } from '../../shared/ui/waiting.tsx';
import { useCreateShareMutation, usePreviewShareQuery } from './api.ts';
import styles from './shares.module.css';

/** Every part of the share that can quote the scanned text. The advice is the same for everyone. */
function Preview({ preview: { content, result, expiresAt } }: { preview: SharePreview }): ReactNode {
  const { t } = useTranslation('shares');
  const language = useLanguage();
  return (
    <Stack spacing="tight">
      <Quote>{content}</Quote>
      <strong lang={result.language}>{result.analysis}</strong>
      <ul className={styles.reasons} lang={result.language}>
        {result.redFlags.map((reason) => (
          <li key={reason}>{reason}</li>
        ))}
      </ul>
      <SmallPrint>{t('expires', { date: formatDate(expiresAt, language) })}</SmallPrint>
    </Stack>
  );
}

interface PreviewDialogProps {
  request: ShareRequest;
  onShared: (share: Share) => void;
  onClose: () => void;
}

export function PreviewDialog({ request, onShared, onClose }: PreviewDialogProps): ReactNode {
  const { t } = useTranslation('shares');
  const preview = usePreviewShareQuery(request);
  const [create] = useCreateShareMutation();
  const form = useForm({ initialValues: {}, onSubmit: () => create(request).unwrap().then(onShared) });
  return (
    <Dialog title={t('share')} text={t('previewText')} onClose={onClose}>
      {asFailure(preview.error).code === 'not_found' ? (
        <FieldError role="alert">{t('scanGone')}</FieldError>
      ) : (
        <Loaded query={preview}>
          {(shown) => (
            <Form form={form} submitLabel={t('create')} onCancel={onClose}>
              <Preview preview={shown} />
            </Form>
          )}
        </Loaded>
      )}
    </Dialog>
  );
}
