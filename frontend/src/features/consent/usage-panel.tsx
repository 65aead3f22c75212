import type { EventCount } from '@scamsieve/contracts/analytics/operations';
import { ChartColumn } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatDays } from '../../shared/i18n/format.ts';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import { Panel } from '../../shared/ui/panel.tsx';
import { Value } from '../../shared/ui/quote.tsx';
import { Table, type Column } from '../../shared/ui/table.tsx';
import { Loaded } from '../../shared/ui/waiting.tsx';
import { useGetEventCountsQuery } from './api.ts';

export function UsagePanel(): ReactNode {
  const { t } = useTranslation('cookies');
  const language = useLanguage();
  const query = useGetEventCountsQuery(undefined);
  const counted = (title: string, period: Exclude<keyof EventCount, 'event'>): Column<EventCount> => ({
    title,
    kind: 'number',
    cell: (counts) => counts[period].toLocaleString(language),
  });
  const columns: Column<EventCount>[] = [
    { title: t('usage.event'), cell: ({ event }) => <Value>{event}</Value> },
    counted(t('usage.today'), 'today'),
    counted(formatDays(7, language), 'week'),
    counted(formatDays(30, language), 'month'),
    counted(t('usage.total'), 'total'),
  ];
  return (
    <Panel icon={ChartColumn} title={t('analytics')} text={t('usage.text')}>
      <Loaded query={query}>
        {(items) => <Table label={t('analytics')} columns={columns} items={items} keyOf={({ event }) => event} />}
      </Loaded>
    </Panel>
  );
}
