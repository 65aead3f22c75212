import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../../../../shared/ui/notice.tsx';
import { Facts } from '../reading/facts.tsx';
import type { Code } from './describe-code.ts';

const LONGEST_SHOWN = 300;
/** Using one of these gives something away at once. */
const RISKY: Code['kind'][] = ['payment', 'wallet', 'login'];

export function CodeCard({ code: { kind, target, amount, message } }: { code: Code }): ReactNode {
  const { t } = useTranslation('intake');
  const facts = [
    { label: t('facts.target'), value: target },
    { label: t('facts.amount'), value: amount },
    { label: t('facts.message'), value: message },
  ];
  return (
    <Notice tone={RISKY.includes(kind) ? 'caution' : 'info'} title={t(`codes.${kind}.title`)}>
      <Facts facts={facts.map(({ label, value }) => ({ label, value: value?.slice(0, LONGEST_SHOWN) }))} />
      <p>{t(`codes.${kind}.advice`)}</p>
    </Notice>
  );
}
