import { isOwnListSignal } from '@scamsieve/contracts/history/limits';
import type { HistoryItem } from '@scamsieve/contracts/scan/history';
import { Link, ListChecks, MessageSquareText, Phone, Tag, Trash2 } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatPercent } from '../../shared/i18n/format.ts';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import { Badge } from '../../shared/ui/badge.tsx';
import { Button } from '../../shared/ui/button.tsx';
import { SummaryLink } from '../../shared/ui/disclosure.tsx';
import { Quote } from '../../shared/ui/quote.tsx';
import styles from './history.module.css';

const ICONS = { message: MessageSquareText, link: Link, phone: Phone };

interface ScanCardProps {
  scan: HistoryItem;
  verdict: ReactNode;
  onLabel: () => void;
  onDelete: () => void;
}

export function ScanCard({ scan, verdict, onLabel, onDelete }: ScanCardProps): ReactNode {
  const { t } = useTranslation(['history', 'translation']);
  const language = useLanguage();
  const contentId = useId();
  const { contentType, content, detectedAt, confidence, scamType, labels, signalIds, words } = scan;
  const Icon = ICONS[contentType];
  const time = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });
  const facts = [
    `${t('translation:result.confidence')}: ${formatPercent(confidence, language)}`,
    ...(scamType ? [t(`translation:scamTypes.${scamType}`)] : []),
  ];

  return (
    <li className={styles.scan}>
      <div className={styles.line}>
        <h3>{verdict}</h3>
        <span className={styles.soft}>
          <Icon size={18} />
          {t(`types.${contentType}`)}
        </span>
        <time className={`${styles.soft} ${styles.end}`} dateTime={detectedAt}>
          {time.format(new Date(detectedAt))}
        </time>
      </div>
      <div id={contentId}>
        {contentType === 'phone' ? <p className={styles.soft}>{t('numberNotKept')}</p> : <Quote>{content}</Quote>}
      </div>
      <div>
        <p>{words?.analysis}</p>
        <p className={styles.soft}>{facts.join(' · ')}</p>
        {signalIds.some(isOwnListSignal) && (
          <p className={styles.soft}>
            <ListChecks size={18} />
            {t('byOwnList')}
          </p>
        )}
      </div>
      {labels.length > 0 && (
        <ul className={styles.labels} aria-label={t('labels.title')}>
          {labels.map((label) => (
            <li key={label}>
              <Badge tone="info">
                <Tag size={16} />
                <bdi>{label}</bdi>
              </Badge>
            </li>
          ))}
        </ul>
      )}
      <div className={styles.foot}>
        <details>
          <SummaryLink aria-describedby={contentId}>{t('details')}</SummaryLink>
          {words && words.redFlags.length > 0 && (
            <Points title={t('translation:result.reasons.warning')} points={words.redFlags} />
          )}
          {words && (
            <Points title={t('translation:result.advice')} points={[words.recommendation, ...words.nextSteps]} />
          )}
        </details>
        <div className={styles.buttons}>
          <Button variant="quiet" aria-haspopup="dialog" aria-describedby={contentId} onClick={onLabel}>
            <Tag size={20} />
            {t('labels.title')}
          </Button>
          <Button variant="quiet" aria-haspopup="dialog" aria-describedby={contentId} onClick={onDelete}>
            <Trash2 size={20} />
            {t('delete.button')}
          </Button>
        </div>
      </div>
    </li>
  );
}

function Points({ title, points }: { title: string; points: string[] }): ReactNode {
  return (
    <div className={styles.points}>
      <h4>{title}</h4>
      <ul>
        {points.map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ul>
    </div>
  );
}
