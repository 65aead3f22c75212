import { CloudOff, X } from 'lucide-react';
import { useState, useSyncExternalStore, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { hasStorageRoom } from '../../shared/storage.ts';
import { Button } from '../../shared/ui/button.tsx';
import styles from './offline-notice.module.css';

function followConnection(listener: () => void): () => void {
  const listening = new AbortController();
  for (const type of ['online', 'offline']) addEventListener(type, listener, { signal: listening.signal });
  return () => listening.abort();
}

export function OfflineNotice(): ReactNode {
  const { t } = useTranslation();
  const isOnline = useSyncExternalStore(followConnection, () => navigator.onLine);
  const [hasRoom] = useState(hasStorageRoom);
  const [closed, setClosed] = useState<string>();
  const reason = isOnline ? !hasRoom && 'recent.unsaved' : 'page.offline.text';
  if (!reason || reason === closed) return null;
  return (
    <div className={styles.notice} role="alert">
      <div className="page-width">
        <CloudOff />
        <p>
          <strong>{t('page.offline.title')}</strong> {t(reason)}
        </p>
        <Button variant="quiet" size="icon" aria-label={t('toast.close')} onClick={() => setClosed(reason)}>
          <X size={20} />
        </Button>
      </div>
    </div>
  );
}
