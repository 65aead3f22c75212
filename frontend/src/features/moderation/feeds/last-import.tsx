import type { FeedImport } from '@scamsieve/contracts/lists/feeds';
import { defang } from '@scamsieve/contracts/lists/listings';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLanguage } from '../../../shared/i18n/i18n.ts';
import { Button } from '../../../shared/ui/button.tsx';
import { Notice } from '../../../shared/ui/notice.tsx';
import { Value } from '../../../shared/ui/quote.tsx';
import { SmallPrint } from '../../../shared/ui/stack.tsx';
import { Table, type Column } from '../../../shared/ui/table.tsx';
import styles from '../moderation.module.css';
import { MAX_FEED_MEGABYTES } from './upload-button.tsx';

export const formatMoment = (time: string, language: string): string =>
  new Date(time).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });

export function LastImport({
  outcome,
  onAcceptShrinking,
}: {
  outcome: FeedImport;
  onAcceptShrinking: () => void;
}): ReactNode {
  const { t } = useTranslation('moderation');
  const { finishedAt, fault, httpStatus, added, removed, badLines, firstBadLines } = outcome;
  const when = formatMoment(finishedAt, useLanguage());
  const columns: Column<(typeof firstBadLines)[number]>[] = [
    { title: t('feeds.line'), cell: ({ line }) => line },
    { title: t('text'), kind: 'text', cell: ({ text }) => <Value>{defang(text)}</Value> },
    { title: t('appeals.reason'), cell: ({ reason }) => t(`feeds.skipped.${reason}`) },
  ];
  return (
    <>
      {fault ? (
        <Notice
          title={t('feeds.failed', { when })}
          action={fault === 'shrunk' && <Button onClick={onAcceptShrinking}>{t('feeds.acceptShrinking')}</Button>}
        >
          <p>{t(`feeds.faults.${fault}`, { status: httpStatus, limit: MAX_FEED_MEGABYTES })}</p>
        </Notice>
      ) : (
        <SmallPrint>{t('feeds.outcome', { added, removed })}</SmallPrint>
      )}
      {badLines > 0 && (
        <details className={styles.details}>
          <summary>{t('feeds.badLines', { badLines })}</summary>
          <Table
            label={t('feeds.badLines', { badLines })}
            columns={columns}
            items={firstBadLines}
            keyOf={({ line, text }) => `${line} ${text}`}
          />
        </details>
      )}
    </>
  );
}
