import { isPro } from '@scamsieve/contracts/billing/plans';
import type { ShareRequest } from '@scamsieve/contracts/shares/share';
import { Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeProblem } from '../../shared/api/describe-problem.ts';
import { asFailure } from '../../shared/api/failure.ts';
import { isolate } from '../../shared/i18n/format.ts';
import { useUser } from '../../shared/session/session-slice.ts';
import { useShowUpgrade } from '../../shared/session/upgrade-slice.ts';
import { useToast } from '../../shared/toasts/toast-slice.ts';
import { Button } from '../../shared/ui/button.tsx';
import { useSendAlertMutation } from './api.ts';

/** `request` is absent for a result that the server does not hold. */
export function AlertButton({ request }: { request?: ShareRequest }): ReactNode {
  const { t } = useTranslation('alerts');
  const user = useUser();
  const toast = useToast();
  const showUpgrade = useShowUpgrade();
  const [send, { isLoading }] = useSendAlertMutation();

  async function sendAndTell(): Promise<void> {
    if (!user) return toast({ kind: 'error', title: t('send.cannot'), text: t('send.logIn') });
    if (!isPro(user.role)) return showUpgrade('premium');
    if (!request) return toast({ kind: 'error', title: t('send.cannot'), text: t('send.nothing') });
    const { error } = await send(request);
    if (!error) return toast({ title: t('send.sent'), text: t('send.sentTo', { email: isolate(user.email) }) });
    const failure = asFailure(error);
    if (failure.code === 'plan_required') return showUpgrade('premium');
    if (failure.code === 'not_found') return toast({ kind: 'error', title: t('send.cannot'), text: t('send.nothing') });
    const text = failure.code === 'address_suppressed' ? t('send.suppressed') : describeProblem(failure);
    toast({ kind: 'error', title: t('send.failed'), text });
  }

  return (
    <Button busy={isLoading} onClick={() => void sendAndTell()}>
      <Mail size={20} />
      {t('send.button')}
    </Button>
  );
}
