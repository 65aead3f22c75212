import type { Answer } from '@scamsieve/contracts/scan/vocabulary';
import { Copy, Undo2 } from 'lucide-react';
import { Suspense, useId, useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { copyText } from '../../../shared/clipboard.ts';
import { useLanguage } from '../../../shared/i18n/i18n.ts';
import { useToast } from '../../../shared/toasts/toast-slice.ts';
import { Button } from '../../../shared/ui/button.tsx';
import { Card } from '../../../shared/ui/card.tsx';
import { Spinner } from '../../../shared/ui/spinner.tsx';
import { AlreadyHappened } from '../already-happened.tsx';
import { DeviceNotice } from '../device/device-notice.tsx';
import type { ShownScan } from '../scan-state.ts';
import { Advice } from './advice.tsx';
import { toReasons } from './evidence.ts';
import { PastedText } from './pasted-text.tsx';
import { Questions } from './questions.tsx';
import { NotChecked, Reasons } from './reasons.tsx';
import { resultAsText } from './result-as-text.ts';
import styles from './result-card.module.css';
import { ResultLanguage } from './result-text.tsx';
import { SourceNotice } from './source-notice.tsx';
import { Verdict } from './verdict.tsx';

interface ResultCardProps {
  scan: ShownScan;
  turn: number;
  isUpdating: boolean;
  onAnswer: (answers: Record<string, Answer>) => void;
  footer?: ReactNode;
}

export function ResultCard({ scan, turn, isUpdating, onAnswer, footer }: ResultCardProps): ReactNode {
  const { t } = useTranslation();
  const toast = useToast();
  const language = useLanguage();
  const headingId = useId();
  const { content, result, attempt, source } = scan;
  const answers = attempt?.request.answers ?? {};
  const reasons = useMemo(() => toReasons(result.signals, content), [result, content]);

  async function copy(): Promise<void> {
    if (await copyText(resultAsText(result, language)))
      toast({ title: t('result.copied'), text: t('result.copiedText') });
    else toast({ kind: 'error', title: t('result.copyFailed'), text: t('result.copyFailedText') });
  }

  return (
    <Card className={styles.card} aria-labelledby={headingId}>
      <ResultLanguage value={result.language}>
        <Verdict key={turn} result={result} headingId={headingId} />
        <div className={styles.columns}>
          <Questions
            questions={result.questions}
            answers={answers}
            onAnswer={attempt || source === 'example' ? onAnswer : undefined}
          />
          <div className={styles.column}>
            <Suspense>
              <DeviceNotice result={result} />
              <SourceNotice source={source} />
            </Suspense>
            <PastedText
              content={content}
              reasons={reasons}
              isExcerpt={!attempt && !source}
              isExample={source === 'example'}
            />
            <Reasons reasons={reasons} content={content} />
          </div>
          <div className={styles.column}>
            <Advice result={result} />
            <Suspense>{source !== 'example' && <AlreadyHappened scan={scan} />}</Suspense>
            <NotChecked items={result.notChecked} />
            <div className={styles.actions}>
              <Button onClick={() => void copy()}>
                <Copy size={20} />
                {t('result.copy')}
              </Button>
              {Object.keys(answers).length > 0 && (
                <Button onClick={() => onAnswer({})}>
                  <Undo2 size={20} />
                  {t('result.changeAnswer')}
                </Button>
              )}
              <p role="status">
                {isUpdating && (
                  <>
                    <Spinner />
                    {t('result.updating')}
                  </>
                )}
              </p>
            </div>
          </div>
        </div>
      </ResultLanguage>
      {footer}
    </Card>
  );
}
