import { ChartColumn, Flag, ScanSearch, Settings } from 'lucide-react';
import { Suspense, useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useNavigate, useParams } from 'react-router';
import { track } from '../../shared/analytics.ts';
import { IN_PLACE } from '../../shared/in-place.ts';
import { PageTitle } from '../../shared/ui/page-title.tsx';
import { Stack } from '../../shared/ui/stack.tsx';
import { Tabs } from '../../shared/ui/tabs.tsx';
import { Waiting } from '../../shared/ui/waiting.tsx';

const TABS = [
  { value: 'overview', icon: ChartColumn },
  { value: 'scans', icon: ScanSearch },
  { value: 'reports', icon: Flag },
  { value: 'settings', icon: Settings },
] as const;

/** Shows the tab that /admin/{tab} names. */
export function Dashboard(panels: Record<(typeof TABS)[number]['value'], ReactNode>): ReactNode {
  const { t } = useTranslation('admin');
  const navigate = useNavigate();
  const { tab: wanted = 'overview' } = useParams();
  const tab = TABS.find(({ value }) => value === wanted)?.value;
  useEffect(() => tab && track('admin_view'), [tab]);
  if (!tab) return <Navigate to="/admin" replace />;
  return (
    <Stack spacing="page">
      <PageTitle title={t('title')} />
      <Tabs
        label={t('title')}
        tabs={TABS.map((each) => ({ ...each, label: t(`tabs.${each.value}`) }))}
        value={tab}
        onSelect={(selected) => void navigate(`/admin/${selected}`, { replace: true, state: IN_PLACE })}
      >
        <Suspense fallback={<Waiting />}>{panels[tab]}</Suspense>
      </Tabs>
    </Stack>
  );
}
