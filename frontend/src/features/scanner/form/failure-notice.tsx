import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../shared/ui/button.tsx';
import { Notice } from '../../../shared/ui/notice.tsx';
import type { FailureDescription } from '../describe-failure.ts';

export function FailureNotice({
  title,
  text,
  canRetry,
  onRetry,
}: FailureDescription & { onRetry: () => void }): ReactNode {
  const { t } = useTranslation();
  return (
    <Notice title={title} action={canRetry && <Button onClick={onRetry}>{t('page.retry')}</Button>}>
      <p>{text}</p>
      <p>{t('errors.notChecked')}</p>
    </Notice>
  );
}
