import type { Share, ShareRequest } from '@scamsieve/contracts/shares/share';
import { Share2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { copyText } from '../../shared/clipboard.ts';
import { useToast } from '../../shared/toasts/toast-slice.ts';
import { Actions } from '../../shared/ui/actions.tsx';
import { Button } from '../../shared/ui/button.tsx';
import { TextField } from '../../shared/ui/field.tsx';
import { PreviewDialog } from './preview-dialog.tsx';
import { RevokeButton } from './revoke-button.tsx';
import styles from './shares.module.css';

const linkTo = ({ id }: Share): string => `${location.origin}/report/${id}`;

/** The button, and once it has made a link, that link on a line of its own. */
export function ShareButton({ request }: { request: ShareRequest }): ReactNode {
  const { t } = useTranslation(['shares', 'translation']);
  const toast = useToast();
  const [isOpen, setIsOpen] = useState(false);
  const [share, setShare] = useState<Share>();

  async function copy(made: Share): Promise<void> {
    toast({ title: t('generated'), text: t((await copyText(linkTo(made))) ? 'copied' : 'notCopied') });
  }

  function finish(made: Share): void {
    setIsOpen(false);
    setShare(made);
    void copy(made);
  }

  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setIsOpen(true)}>
        <Share2 size={20} />
        {t('share')}
      </Button>
      {isOpen && <PreviewDialog request={request} onShared={finish} onClose={() => setIsOpen(false)} />}
      {share && (
        <div className={styles.made}>
          <TextField
            label={t('link')}
            readOnly
            dir="ltr"
            value={linkTo(share)}
            onFocus={({ target }) => target.select()}
          />
          <Actions>
            <Button onClick={() => void copy(share)}>{t('copy')}</Button>
            <Button asChild>
              <Link to={`/report/${share.id}`}>{t('open')}</Link>
            </Button>
            <RevokeButton share={share} onRevoked={() => setShare(undefined)} />
          </Actions>
        </div>
      )}
    </>
  );
}
