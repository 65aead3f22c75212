import { LifeBuoy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { RECOVERY_PATH, type Evidence } from '../../shared/recovery-link.ts';
import { Button } from '../../shared/ui/button.tsx';
import styles from './already-happened.module.css';
import type { ShownScan } from './scan-state.ts';

function toEvidence({ content, result, attempt }: ShownScan): Evidence {
  return { content, result, senders: attempt?.request.mail?.senders?.flatMap(({ address }) => address || []) };
}

/** The way to the recovery steps, which are given `scan` as evidence. */
export function AlreadyHappened({ scan }: { scan?: ShownScan }): ReactNode {
  const { t } = useTranslation('scan');
  return (
    <div className={styles.happened}>
      <p>{t('happened.question')}</p>
      <Button asChild>
        <Link to={RECOVERY_PATH} state={scan && toEvidence(scan)}>
          <LifeBuoy size={20} />
          {t('happened.link')}
        </Link>
      </Button>
    </div>
  );
}
