import type { User } from '@scamsieve/contracts/auth/user';
import { TRIAL_DAYS } from '@scamsieve/contracts/billing/plans';
import { CreditCard } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { formatDate } from '../../shared/i18n/format.ts';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import { useGetOptionsQuery, useGetQuotaQuery } from '../../shared/session/api.ts';
import { useShowUpgrade } from '../../shared/session/upgrade-slice.ts';
import { Actions } from '../../shared/ui/actions.tsx';
import { Badge } from '../../shared/ui/badge.tsx';
import { Button } from '../../shared/ui/button.tsx';
import { Panel, Row, Rows } from '../../shared/ui/panel.tsx';
import { Loaded, Waiting } from '../../shared/ui/waiting.tsx';
import { useGetBillingQuery } from './api.ts';
import { canStartTrial } from './offers.ts';
import { PaymentsNotice } from './payments-notice.tsx';
import { SubscriptionRow } from './subscription-row.tsx';
import { useArrivingPlan } from './use-arriving-plan.ts';
import { useCheckout } from './use-checkout.ts';

export function PlanPanel({ user }: { user: User }): ReactNode {
  const { t } = useTranslation();
  const language = useLanguage();
  const showUpgrade = useShowUpgrade();
  const { tryPortal, isBusy } = useCheckout();
  const billing = useGetBillingQuery(undefined, { refetchOnMountOrArgChange: true });
  const freeScans = useGetQuotaQuery(undefined).data?.freeDailyLimit;
  const takesPayments = useGetOptionsQuery(undefined).data?.billing !== 'off';
  const isPremium = user.role === 'premium';
  const isArriving = useArrivingPlan(isPremium);
  const hasTrial = canStartTrial(user);

  const allowance = {
    free: freeScans !== undefined && t('plans.dailyScans', { count: freeScans }),
    trial_pro: user.trialEndsAt && t('trial.ends', { date: formatDate(user.trialEndsAt, language) }),
    premium: t('quota.unlimited'),
  }[user.role];

  return (
    <Panel id="plan" icon={CreditCard} title={t('billing.title')}>
      {isArriving && <Waiting text={t('billing.arriving')} />}
      <Loaded query={billing}>
        {({ subscription }) => (
          <Rows>
            <Row
              title={t('plans.current')}
              badge={<Badge tone="info">{t(`quota.role.${user.role}`)}</Badge>}
              text={allowance}
            >
              <Button asChild>
                <Link to="/pricing">{t('plans.view')}</Link>
              </Button>
            </Row>
            {subscription && (
              <SubscriptionRow subscription={subscription}>
                {takesPayments && (
                  <Button busy={isBusy} onClick={() => void tryPortal()}>
                    {t('billing.manage')}
                  </Button>
                )}
              </SubscriptionRow>
            )}
          </Rows>
        )}
      </Loaded>
      {!takesPayments && !isPremium && <PaymentsNotice />}
      {!isPremium && !isArriving && (
        <Actions>
          {hasTrial && (
            <Button variant="primary" onClick={() => showUpgrade('trial')}>
              {t('trial.offer', { days: TRIAL_DAYS })}
            </Button>
          )}
          {takesPayments && (
            <Button variant={hasTrial ? 'secondary' : 'primary'} onClick={() => showUpgrade('premium')}>
              {t('upgrade.toPro')}
            </Button>
          )}
        </Actions>
      )}
    </Panel>
  );
}
