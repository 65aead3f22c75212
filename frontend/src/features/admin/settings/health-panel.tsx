import type { ServiceHealth } from '@scamsieve/contracts/admin/upkeep';
import { Activity } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLanguage } from '../../../shared/i18n/i18n.ts';
import { Badge } from '../../../shared/ui/badge.tsx';
import { Panel } from '../../../shared/ui/panel.tsx';
import { Stack } from '../../../shared/ui/stack.tsx';
import { Table, type Column } from '../../../shared/ui/table.tsx';
import { Loaded } from '../../../shared/ui/waiting.tsx';
import { KEPT_FRESH, useGetHealthQuery } from '../api.ts';
import { Code } from '../cells.tsx';
import { DeadLetters } from './dead-letters.tsx';

const DEPTHS = ['outbox', 'incoming', 'jobs', 'deadLetterCount'] as const;

export function HealthPanel(): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const query = useGetHealthQuery(undefined, KEPT_FRESH);
  const columns: Column<ServiceHealth>[] = [
    { title: t('health.service'), cell: ({ service }) => <Code>{service}</Code> },
    {
      title: t('health.state'),
      cell: ({ state, ms }) => (
        <>
          <Badge tone={state ? 'calm' : 'danger'}>{t(state ? 'health.up' : 'health.down')}</Badge>{' '}
          {state && ms.toLocaleString(language, { style: 'unit', unit: 'millisecond' })}
        </>
      ),
    },
    ...DEPTHS.map((depth) => ({
      title: t(`health.${depth}`),
      kind: 'number' as const,
      cell: ({ state }: ServiceHealth) => state?.[depth]?.toLocaleString(language) ?? '–',
    })),
  ];
  return (
    // An old reading would say that all is well.
    <Loaded query={query.isError ? { ...query, data: undefined } : query}>
      {(services) => (
        <Stack>
          <Panel icon={Activity} title={t('health.title')}>
            <Table label={t('health.title')} columns={columns} items={services} keyOf={({ service }) => service} />
          </Panel>
          <DeadLetters services={services} />
        </Stack>
      )}
    </Loaded>
  );
}
