import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useGetOptionsQuery } from '../../shared/session/api.ts';
import { Notice } from '../../shared/ui/notice.tsx';

/** Says so when this server takes no real money. */
export function PaymentsNotice(): ReactNode {
  const { t } = useTranslation();
  const mode = useGetOptionsQuery(undefined).data?.billing;
  if (mode !== 'off' && mode !== 'demo') return null;
  return (
    <Notice tone="info" title={t(`billing.${mode}.title`)}>
      <p>{t(`billing.${mode}.text`)}</p>
    </Notice>
  );
}
