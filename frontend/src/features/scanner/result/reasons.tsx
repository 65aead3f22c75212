import type { ScanResult } from '@scamsieve/contracts/scan/result';
import { SIGNAL_TONES } from '@scamsieve/contracts/scan/vocabulary';
import { Check, EyeOff, Flag, Info } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { revealHidden } from '../hidden-characters.ts';
import type { Reason } from './evidence.ts';
import styles from './reasons.module.css';
import { ResultText } from './result-text.tsx';

const LOOKS = {
  warning: { Icon: Flag, tone: 'danger' },
  neutral: { Icon: Info, tone: 'neutral' },
  reassuring: { Icon: Check, tone: 'calm' },
} as const;

// Beyond this length a highlight may be scrolled out of sight, so each reason quotes its own.
const QUOTE_FROM_LENGTH = 500;
const QUOTE_LENGTH = 120;

function quoteOf({ spans: [span] }: Reason, content: string): string | undefined {
  if (!span || content.length < QUOTE_FROM_LENGTH) return undefined;
  const letters = Array.from(content.slice(span.start, span.end));
  return revealHidden(letters.slice(0, QUOTE_LENGTH).join('')) + (letters.length > QUOTE_LENGTH ? '…' : '');
}

function Item({ reason, content }: { reason: Reason; content: string }): ReactNode {
  const quote = quoteOf(reason, content);
  return (
    <li>
      <span className={reason.number ? styles.number : styles.bullet}>{reason.number}</span>
      <div>
        <ResultText>{reason.message}</ResultText>
        {quote && (
          <blockquote className={styles.quote} dir="auto" translate="no">
            {quote}
          </blockquote>
        )}
      </div>
    </li>
  );
}

export function Reasons({ reasons, content }: { reasons: Reason[]; content: string }): ReactNode {
  const { t } = useTranslation();
  return SIGNAL_TONES.map((signalTone) => {
    const group = reasons.filter((reason) => reason.tone === signalTone);
    if (group.length === 0) return null;
    const { Icon, tone } = LOOKS[signalTone];
    return (
      <div key={signalTone} className={styles.group} data-tone={tone}>
        <h3>
          <Icon size={22} />
          {t(`result.reasons.${signalTone}`)}
        </h3>
        <ul>
          {group.map((reason) => (
            <Item key={reason.message} reason={reason} content={content} />
          ))}
        </ul>
      </div>
    );
  });
}

export function NotChecked({ items }: { items: ScanResult['notChecked'] }): ReactNode {
  const { t } = useTranslation();
  if (items.length === 0) return null;
  return (
    <div className={`${styles.group} ${styles.minor}`} data-tone="neutral">
      <h3>
        <EyeOff size={22} />
        {t('result.notChecked')}
      </h3>
      <ul>
        {items.map(({ id, message }) => (
          <li key={id}>
            <span className={styles.bullet} />
            <div>
              <ResultText>{message}</ResultText>
            </div>
          </li>
        ))}
      </ul>
    </div>
  );
}
