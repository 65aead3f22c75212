import { Check, Copy, Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { copyText } from '../../shared/clipboard.ts';
import { Actions } from '../../shared/ui/actions.tsx';
import { Button } from '../../shared/ui/button.tsx';
import styles from './profile.module.css';
import { saveFile } from '../../shared/save-file.ts';

export function SecretLines({ lines }: { lines: string[] }): ReactNode {
  return (
    <div className={styles.secret} dir="ltr" translate="no">
      {lines.map((line) => (
        <code key={line}>{line}</code>
      ))}
    </div>
  );
}

/** Something that is shown only once, with ways to keep it. */
export function Secret({
  lines,
  fileName,
  onDone,
}: {
  lines: string[];
  fileName?: string;
  onDone: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const [copied, setCopied] = useState<boolean>();
  const text = lines.join('\n');
  return (
    <>
      <SecretLines lines={lines} />
      <Actions>
        <Button aria-live="polite" onClick={() => void copyText(text).then(setCopied)}>
          {copied ? <Check size={20} /> : <Copy size={20} />}
          {t(copied === undefined ? 'result.copy' : copied ? 'result.copied' : 'result.copyFailed')}
        </Button>
        {fileName && (
          <Button onClick={() => saveFile(fileName, 'text/plain', `${text}\n`)}>
            <Download size={20} />
            {t('form.download')}
          </Button>
        )}
        <Button variant="primary" onClick={onDone}>
          {t('form.done')}
        </Button>
      </Actions>
    </>
  );
}
