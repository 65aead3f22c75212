import type { Partner } from '@scamsieve/contracts/affiliate/partners';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatMoney } from '../../shared/i18n/format.ts';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import { Badge } from '../../shared/ui/badge.tsx';
import styles from './affiliate.module.css';

export function Money({ cents }: { cents: number }): ReactNode {
  return <bdi className={styles.money}>{formatMoney(cents, useLanguage())}</bdi>;
}

export function Status({ status }: Pick<Partner, 'status'>): ReactNode {
  const { t } = useTranslation('affiliate');
  return <Badge tone={status === 'approved' ? 'calm' : 'caution'}>{t(`statuses.${status}`)}</Badge>;
}

/** Names beside their values. */
export function Facts({ facts }: { facts: [string, ReactNode][] }): ReactNode {
  return (
    <dl className={styles.facts}>
      {facts.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
