import { COMMISSION_PERCENT, commissionOf, REFERRAL_DAYS } from '@scamsieve/contracts/affiliate/terms';
import { OFFERS } from '@scamsieve/contracts/billing/plans';
import { CalendarClock, ChartColumn, HandCoins } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatDays, formatMoney, formatPercent } from '../../shared/i18n/format.ts';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import { Panel } from '../../shared/ui/panel.tsx';
import { SmallPrint } from '../../shared/ui/stack.tsx';
import styles from './affiliate.module.css';

const { cents } = OFFERS.pro_monthly;
const EXAMPLE = { totalCents: cents, netCents: cents, paidCents: cents, refundedCents: 0 };

export function Benefits(): ReactNode {
  const { t } = useTranslation('affiliate');
  const language = useLanguage();
  const percent = formatPercent(COMMISSION_PERCENT / 100, language);
  const days = formatDays(REFERRAL_DAYS, language);
  const example = {
    price: formatMoney(cents, language),
    earned: formatMoney(commissionOf(EXAMPLE, COMMISSION_PERCENT), language),
  };
  return (
    <>
      <div className={`${styles.panels} ${styles.benefits}`}>
        <Panel icon={HandCoins} title={t('benefits.commission', { percent })}>
          <p>{t('benefits.commissionText', example)}</p>
        </Panel>
        <Panel icon={CalendarClock} title={t('benefits.cookie', { days })}>
          <p>{t('benefits.cookieText')}</p>
        </Panel>
        <Panel icon={ChartColumn} title={t('benefits.dashboard')}>
          <p>{t('benefits.dashboardText')}</p>
        </Panel>
      </div>
      <SmallPrint>{t('benefits.terms')}</SmallPrint>
    </>
  );
}
