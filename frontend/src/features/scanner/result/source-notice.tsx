import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../../../shared/ui/notice.tsx';
import type { ShownScan } from '../scan-state.ts';

/** Says so when the result is not of something that the reader has just pasted. */
export function SourceNotice({ source }: Pick<ShownScan, 'source'>): ReactNode {
  const { t } = useTranslation('scan');
  if (!source) return null;
  return (
    <Notice tone="info" title={t(`source.${source}.title`)}>
      <p>{t(`source.${source}.text`)}</p>
    </Notice>
  );
}
