import type { AdminScan } from '@scamsieve/contracts/admin/overview';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatPercent } from '../../../shared/i18n/format.ts';
import { useLanguage } from '../../../shared/i18n/i18n.ts';
import { Badge } from '../../../shared/ui/badge.tsx';
import { Table, type Column } from '../../../shared/ui/table.tsx';
import { Aside, Time } from '../cells.tsx';

const TONES = { high: 'danger', medium: 'caution', low: 'calm' } as const;

export function ScanTable({ scans }: { scans: AdminScan[] }): ReactNode {
  const { t } = useTranslation(['admin', 'translation']);
  const language = useLanguage();
  const columns: Column<AdminScan>[] = [
    { title: t('scans.excerpt'), kind: 'text', cell: ({ content }) => <bdi>{content}</bdi> },
    { title: t('scans.type'), cell: ({ contentType }) => t(`translation:scanner.tabs.${contentType}`) },
    {
      title: t('scans.risk'),
      cell: ({ riskLevel, scamKind }) => (
        <>
          <Badge tone={TONES[riskLevel]}>{t(`translation:result.verdict.${riskLevel}`)}</Badge>
          {scamKind && <Aside>{t(`translation:scamKinds.${scamKind}`)}</Aside>}
        </>
      ),
    },
    {
      title: t('scans.confidence'),
      kind: 'number',
      cell: ({ confidence }) => formatPercent(confidence / 100, language),
    },
    { title: t('time'), cell: ({ createdAt }) => <Time value={createdAt} /> },
  ];
  return <Table label={t('tabs.scans')} columns={columns} items={scans} keyOf={({ id }) => id} />;
}
