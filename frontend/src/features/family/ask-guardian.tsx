import { MAX_NOTE_LENGTH } from '@scamsieve/contracts/reports/report';
import type { ShareRequest } from '@scamsieve/contracts/shares/share';
import { HeartHandshake } from 'lucide-react';
import { Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Form } from '../../shared/forms/form.tsx';
import { useForm } from '../../shared/forms/use-form.ts';
import { useUser } from '../../shared/session/session-slice.ts';
import { Actions } from '../../shared/ui/actions.tsx';
import { Button } from '../../shared/ui/button.tsx';
import { Dialog } from '../../shared/ui/dialog.tsx';
import { TextAreaField } from '../../shared/ui/field.tsx';
import { Stack } from '../../shared/ui/stack.tsx';
import { Loaded } from '../../shared/ui/waiting.tsx';
import { useAskGuardianMutation, useGetFamilyQuery, usePreviewQuestionQuery } from './api.ts';
import styles from './family.module.css';
import { ShownScan } from './shown-scan.tsx';
import { nameIn } from './wording.ts';

interface Asking {
  request: ShareRequest;
  name: string;
}

function AskDialog({ request, name, onAsked, onClose }: Asking & Record<'onAsked' | 'onClose', () => void>): ReactNode {
  const { t } = useTranslation('family');
  const preview = usePreviewQuestionQuery(request);
  const [ask] = useAskGuardianMutation();
  const form = useForm({
    initialValues: { note: '' },
    onSubmit: ({ note }) =>
      ask({ ...request, note })
        .unwrap()
        .then(onAsked),
  });
  return (
    <Dialog title={t('ask.button')} text={t('ask.text', { name })} onClose={onClose}>
      <Loaded query={preview}>
        {(scan) => (
          <Form form={form} submitLabel={t('ask.send')} onCancel={onClose}>
            <ShownScan scan={scan} />
            <TextAreaField
              label={t('ask.note')}
              rows={2}
              dir="auto"
              maxLength={MAX_NOTE_LENGTH}
              {...form.field('note')}
            />
          </Form>
        )}
      </Loaded>
    </Dialog>
  );
}

function AskButton({ request, name }: Asking): ReactNode {
  const { t } = useTranslation('family');
  const [isOpen, setIsOpen] = useState(false);
  const [isSent, setIsSent] = useState(false);

  function finish(): void {
    setIsOpen(false);
    setIsSent(true);
  }

  return (
    <div className={styles.ask}>
      <Stack spacing="tight">
        <Actions>
          <Button variant={isSent ? 'secondary' : 'primary'} aria-haspopup="dialog" onClick={() => setIsOpen(true)}>
            <HeartHandshake size={20} />
            {t('ask.button')}
          </Button>
        </Actions>
        <p role="status">{isSent && t('ask.sent', { name })}</p>
      </Stack>
      {isOpen && <AskDialog request={request} name={name} onAsked={finish} onClose={() => setIsOpen(false)} />}
    </div>
  );
}

/** Shows only to those who have a guardian, and loads its texts only then. */
export function AskGuardian({ request }: { request: ShareRequest }): ReactNode {
  const { currentData: family } = useGetFamilyQuery(undefined, { skip: useUser()?.role !== 'premium' });
  const name = family?.isActive && nameIn(family, family.guardianId);
  return (
    name && (
      <Suspense>
        <AskButton key={request.scanId} request={request} name={name} />
      </Suspense>
    )
  );
}
