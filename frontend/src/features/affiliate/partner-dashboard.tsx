import type { Activity, Dashboard } from '@scamsieve/contracts/affiliate/dashboard';
import { History, MousePointerClick, UserPlus, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ColumnChart } from '../../shared/charts/column-chart.tsx';
import { Figures } from '../../shared/charts/figures.tsx';
import { formatDate, formatDays, formatMoney } from '../../shared/i18n/format.ts';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import { Panel } from '../../shared/ui/panel.tsx';
import { SmallPrint } from '../../shared/ui/stack.tsx';
import styles from './affiliate.module.css';
import { Facts, Money } from './cells.tsx';
import { PartnerLink } from './partner-link.tsx';

type Props = Dashboard & { partner: NonNullable<Dashboard['partner']> };

const toCents = (dollars: number): number => Math.round(dollars * 100);

function RecentActivity({ items }: { items: Activity[] }): ReactNode {
  const { t } = useTranslation('affiliate');
  const language = useLanguage();
  return (
    <Panel icon={History} title={t('activity.title')}>
      {items.length === 0 ? (
        <SmallPrint>{t('activity.empty')}</SmallPrint>
      ) : (
        <ul className={styles.activity}>
          {items.map(({ type, date, value, clicks }, index) => (
            <li key={index}>
              <div>
                {t(`activity.${type}`)}
                <SmallPrint>{formatDate(date, language)}</SmallPrint>
              </div>
              <strong>
                {value === undefined ? clicks?.toLocaleString(language) : <Money cents={toCents(value)} />}
              </strong>
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}

export function PartnerDashboard({ partner, stats, daily, recentActivity, refundDays }: Props): ReactNode {
  const { t } = useTranslation('affiliate');
  const language = useLanguage();
  const rate = (stats.conversionRate / 100).toLocaleString(language, { style: 'percent', minimumFractionDigits: 1 });
  const balance = (['waitingCents', 'owedCents', 'paidCents'] as const).map((part): [string, ReactNode] => [
    t(`balance.${part}`),
    <Money key={part} cents={stats[part]} />,
  ]);
  return (
    <>
      <PartnerLink {...partner} />
      <Figures
        figures={[
          { name: t('clicks'), value: partner.totalClicks, note: t('clicksText') },
          { name: t('conversions'), value: partner.totalConversions, note: t('conversionsText') },
          { name: t('rate'), value: rate, note: t('rateText') },
          {
            name: t('earnings'),
            value: formatMoney(toCents(partner.totalEarnings), language),
            note: t('earningsText'),
          },
        ]}
      />
      <div className={styles.panels}>
        <Panel icon={MousePointerClick} title={t('clicksByDay')}>
          <ColumnChart label={t('clicksByDay')} daily={daily} series={[{ key: 'clicks', title: t('clicks') }]} />
        </Panel>
        <Panel icon={UserPlus} title={t('signUpsByDay')}>
          <ColumnChart label={t('signUpsByDay')} daily={daily} series={[{ key: 'signUps', title: t('signUps') }]} />
        </Panel>
      </div>
      <div className={styles.panels} data-uneven>
        <Panel icon={Wallet} title={t('balance.title')}>
          <Facts facts={balance} />
          <SmallPrint>{t('balance.text', { days: formatDays(refundDays, language) })}</SmallPrint>
        </Panel>
        <RecentActivity items={recentActivity} />
      </div>
    </>
  );
}
