import type { User } from '@scamsieve/contracts/auth/user';
import { TRIAL_DAYS } from '@scamsieve/contracts/billing/plans';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useGetOptionsQuery } from '../../../shared/session/api.ts';
import { useShowUpgrade, type UpgradeDialog } from '../../../shared/session/upgrade-slice.ts';
import { Actions } from '../../../shared/ui/actions.tsx';
import { Button } from '../../../shared/ui/button.tsx';
import { Dialog } from '../../../shared/ui/dialog.tsx';
import { ProFeatures } from '../feature-list.tsx';
import { canStartTrial } from '../offers.ts';
import { PaymentsNotice } from '../payments-notice.tsx';
import { PremiumForm } from './premium-form.tsx';
import { TrialForm } from './trial-form.tsx';

export function OpenedUpgradeDialog({ shown, user }: { shown: UpgradeDialog; user: User }): ReactNode {
  const { t } = useTranslation();
  const show = useShowUpgrade();
  const close = (): void => show(null);
  const takesPayments = useGetOptionsQuery(undefined).data?.billing !== 'off';
  const hasTrial = canStartTrial(user);

  if (shown === 'trial') {
    return (
      <Dialog title={t('trial.title')} text={t('trial.text', { days: TRIAL_DAYS })} onClose={close}>
        <ProFeatures />
        <TrialForm user={user} onClose={close} />
      </Dialog>
    );
  }
  if (shown === 'premium') {
    return (
      <Dialog title={t('upgrade.toPro')} onClose={close}>
        <ProFeatures />
        {takesPayments ? <PremiumForm onClose={close} /> : <PaymentsNotice />}
      </Dialog>
    );
  }
  return (
    <Dialog title={t('upgrade.required')} text={t(`upgrade.${shown}`)} onClose={close}>
      {shown === 'dailyLimit' && <p>{t('upgrade.renews')}</p>}
      {!takesPayments && <PaymentsNotice />}
      <Actions>
        {hasTrial && (
          <Button variant="primary" onClick={() => show('trial')}>
            {t('trial.offer', { days: TRIAL_DAYS })}
          </Button>
        )}
        {takesPayments && (
          <Button variant={hasTrial ? 'secondary' : 'primary'} onClick={() => show('premium')}>
            {t('upgrade.toPro')}
          </Button>
        )}
        <Button onClick={close}>{t('upgrade.notNow')}</Button>
      </Actions>
    </Dialog>
  );
}
