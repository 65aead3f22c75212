import type { User } from '@scamsieve/contracts/auth/user';
import { TRIAL_DAYS } from '@scamsieve/contracts/billing/plans';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDispatch } from 'react-redux';
import { track } from '../../../shared/analytics.ts';
import { Form } from '../../../shared/forms/form.tsx';
import { useForm } from '../../../shared/forms/use-form.ts';
import { userChanged } from '../../../shared/session/session-slice.ts';
import { VerifyPrompt } from '../../../shared/session/verify-prompt.tsx';
import { useToast } from '../../../shared/toasts/toast-slice.ts';
import { Checkbox } from '../../../shared/ui/choices.tsx';
import { useStartTrialMutation } from '../api.ts';

export function TrialForm({ user, onClose }: { user: User; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const toast = useToast();
  const dispatch = useDispatch();
  const [start] = useStartTrialMutation();
  const form = useForm({
    initialValues: { emailOptIn: user.emailOptIn },
    async onSubmit(values) {
      dispatch(userChanged(await start(values).unwrap()));
      track('trial_started');
      if (values.emailOptIn && !user.emailOptIn) track('email_optin');
      onClose();
      toast({ title: t('trial.started'), text: t('trial.startedText', { days: TRIAL_DAYS }) });
    },
  });
  // The button stays usable: the address may just have been confirmed on another device.
  return (
    <Form form={form} submitLabel={t('trial.start')} onCancel={onClose}>
      {!user.emailVerified && <VerifyPrompt boxed email={user.email} />}
      <Checkbox label={t('alerts.news')} {...form.checkbox('emailOptIn')} />
    </Form>
  );
}
