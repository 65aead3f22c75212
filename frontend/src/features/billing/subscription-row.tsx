import type { Subscription } from '@scamsieve/contracts/billing/billing';
import { OFFERS } from '@scamsieve/contracts/billing/plans';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatDate } from '../../shared/i18n/format.ts';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import { Badge } from '../../shared/ui/badge.tsx';
import { Row } from '../../shared/ui/panel.tsx';
import { offerPrice, PLAN_NAMES } from './offers.ts';

export function SubscriptionRow({
  subscription,
  children,
}: {
  subscription: Subscription;
  children?: ReactNode;
}): ReactNode {
  const { t } = useTranslation();
  const language = useLanguage();
  const { offer, status, renews, periodEnd, demo } = subscription;
  const state = status === 'active' && !renews ? 'cancelled' : status;
  return (
    <Row
      title={PLAN_NAMES[OFFERS[offer].plan]}
      badge={demo && <Badge tone="caution">{t('billing.demo.title')}</Badge>}
      text={
        <>
          {offerPrice(offer, language)}
          <br />
          {t(`billing.status.${state}`, { date: formatDate(periodEnd, language) })}
        </>
      }
    >
      {children}
    </Row>
  );
}
