import type { Receipt } from '@scamsieve/contracts/affiliate/partners';
import { REFERRAL_PARAMETER } from '@scamsieve/contracts/affiliate/terms';
import { Copy, Link } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { copyText } from '../../shared/clipboard.ts';
import { useToast } from '../../shared/toasts/toast-slice.ts';
import { Button } from '../../shared/ui/button.tsx';
import { Panel } from '../../shared/ui/panel.tsx';
import { Value } from '../../shared/ui/quote.tsx';
import styles from './affiliate.module.css';
import { Status } from './cells.tsx';

export function PartnerLink({ affiliateCode, status }: Receipt): ReactNode {
  const { t } = useTranslation(['affiliate', 'translation']);
  const toast = useToast();
  const link = `${location.origin}/?${REFERRAL_PARAMETER}=${affiliateCode}`;

  async function copy(): Promise<void> {
    if (await copyText(link)) toast({ title: t('translation:result.copied') });
    else toast({ kind: 'error', title: t('translation:result.copyFailed') });
  }

  return (
    <Panel icon={Link} title={t('link')}>
      <p className={styles.line}>
        {t('code')} <Value>{affiliateCode}</Value> <Status status={status} />
      </p>
      {status === 'approved' ? (
        <div className={styles.link}>
          <code dir="ltr" translate="no">
            {link}
          </code>
          <Button variant="primary" onClick={() => void copy()}>
            <Copy size={20} />
            {t('copy')}
          </Button>
        </div>
      ) : (
        <p>{t(status === 'pending' ? 'pendingText' : 'rejectedText')}</p>
      )}
    </Panel>
  );
}
