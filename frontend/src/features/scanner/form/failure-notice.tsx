import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LoginLink } from '../../../shared/session/login-link.tsx';
import { useShowUpgrade } from '../../../shared/session/upgrade-slice.ts';
import { Button } from '../../../shared/ui/button.tsx';
import { Notice } from '../../../shared/ui/notice.tsx';
import type { FailureDescription } from '../describe-failure.ts';

export function FailureNotice({
  title,
  text,
  remedy,
  onRetry,
}: FailureDescription & { onRetry: () => void }): ReactNode {
  const { t } = useTranslation();
  const showUpgrade = useShowUpgrade();
  const remedies = {
    retry: <Button onClick={onRetry}>{t('page.retry')}</Button>,
    upgrade: <Button onClick={() => showUpgrade('dailyLimit')}>{t('upgrade.toPro')}</Button>,
    login: (
      <Button asChild>
        <LoginLink from="/#scan-section">{t('page.loginOrRegister')}</LoginLink>
      </Button>
    ),
  };
  return (
    <Notice title={title} action={remedy && remedies[remedy]}>
      <p>{text}</p>
      <p>{t('errors.notChecked')}</p>
    </Notice>
  );
}
