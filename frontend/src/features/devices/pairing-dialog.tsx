import { PAIRING_MINUTES } from '@scamsieve/contracts/devices/devices';
import { Check, Copy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { copyText } from '../../shared/clipboard.ts';
import { Actions } from '../../shared/ui/actions.tsx';
import { Button } from '../../shared/ui/button.tsx';
import { Dialog } from '../../shared/ui/dialog.tsx';
import { SmallPrint } from '../../shared/ui/stack.tsx';
import { useGetDevicesQuery } from './api.ts';
import styles from './devices.module.css';

const POLL_MS = 3000;

function Copyable({ label, value }: { label: string; value: string }): ReactNode {
  const { t } = useTranslation();
  const [copied, setCopied] = useState<boolean>();
  const action = t(copied === undefined ? 'result.copy' : copied ? 'result.copied' : 'result.copyFailed');
  return (
    <div className={styles.copyable} role="group" aria-label={label}>
      <strong>{label}</strong>
      <code dir="ltr" translate="no">
        {value}
      </code>
      <Button aria-live="polite" onClick={() => void copyText(value).then(setCopied)}>
        {copied ? <Check size={20} /> : <Copy size={20} />}
        {action}
      </Button>
    </div>
  );
}

/** `known` holds the ids of the devices that were paired before. */
export function PairingDialog({
  code,
  known,
  onClose,
}: {
  code: string;
  known: string[];
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['devices', 'translation']);
  const isPaired = useGetDevicesQuery(undefined).data?.items.some(({ id }) => !known.includes(id));
  // A second subscription, because its pace depends on the first one's answer.
  useGetDevicesQuery(undefined, { pollingInterval: isPaired ? 0 : POLL_MS });
  return (
    <Dialog title={t(isPaired ? 'paired' : 'pair')} text={t(isPaired ? 'pairedText' : 'pairText')} onClose={onClose}>
      {!isPaired && (
        <>
          <Copyable label={t('server')} value={location.origin} />
          <Copyable label={t('code')} value={code} />
          <SmallPrint>{t('codeLasts', { minutes: PAIRING_MINUTES })}</SmallPrint>
        </>
      )}
      <Actions>
        <Button variant="primary" onClick={onClose}>
          {t('translation:form.done')}
        </Button>
      </Actions>
    </Dialog>
  );
}
