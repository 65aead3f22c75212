import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import { deviceTimeZone } from '../../shared/i18n/time-zones.ts';
import { useGetOptionsQuery } from '../../shared/session/api.ts';
import { Button } from '../../shared/ui/button.tsx';
import styles from './auth.module.css';
import { keepReturnPath } from './return-path.ts';

export function Providers({ from }: { from: string }): ReactNode {
  const { t } = useTranslation();
  const query = new URLSearchParams({ language: useLanguage(), timeZone: deviceTimeZone() }).toString();
  const providers = useGetOptionsQuery(undefined).data?.providers ?? [];
  if (providers.length === 0) return null;
  return (
    <div className={styles.stack}>
      <p className={styles.or}>{t('auth.or')}</p>
      {providers.map(({ id, name }) => (
        <Button key={id} asChild>
          <a href={`/api/auth/oidc/${encodeURIComponent(id)}?${query}`} onClick={() => keepReturnPath(from)}>
            {t('auth.withProvider', { name })}
          </a>
        </Button>
      ))}
    </div>
  );
}
