import { Copy, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { copyText } from '../../shared/clipboard.ts';
import type { Evidence } from '../../shared/recovery-link.ts';
import { useToast } from '../../shared/toasts/toast-slice.ts';
import { Button } from '../../shared/ui/button.tsx';
import { TextAreaField } from '../../shared/ui/field.tsx';
import styles from './recovery.module.css';
import { summaryText } from './summary-text.ts';
import type { Progress } from './use-progress.ts';

interface SummaryProps {
  progress: Progress;
  evidence: Partial<Evidence>;
  onNotes: (notes: string) => void;
}

export function Summary({ progress, evidence, onNotes }: SummaryProps): ReactNode {
  const { t } = useTranslation(['recovery', 'translation']);
  const toast = useToast();
  const text = summaryText(progress, evidence);

  async function copy(): Promise<void> {
    if (await copyText(text)) toast({ title: t('translation:result.copied') });
    else toast({ kind: 'error', title: t('translation:result.copyFailed') });
  }

  return (
    <>
      <div className={styles.screenOnly}>
        <TextAreaField
          label={t('summary.notes')}
          hint={t('summary.notesHint')}
          rows={3}
          dir={progress.notes ? 'auto' : undefined}
          spellCheck={false}
          value={progress.notes}
          onChange={({ target }) => onNotes(target.value)}
        />
      </div>
      <div className={styles.summary} role="group" aria-label={t('summary.title')} tabIndex={0}>
        {text}
      </div>
      <div className={`${styles.actions} ${styles.screenOnly}`}>
        <Button variant="primary" onClick={() => void copy()}>
          <Copy size={20} />
          {t('translation:result.copy')}
        </Button>
        <Button onClick={() => print()}>
          <Printer size={20} />
          {t('summary.print')}
        </Button>
      </div>
    </>
  );
}
