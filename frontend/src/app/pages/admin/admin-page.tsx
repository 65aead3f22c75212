import type { ReactNode } from 'react';
import { Dashboard } from '../../../features/admin/dashboard.tsx';
import { Overview } from '../../../features/admin/overview/overview.tsx';
import { RequireAdmin } from '../../../features/admin/require-admin.tsx';
import { Scans } from '../../../features/admin/scans/scans.tsx';
import { ReportsTab } from './reports-tab.tsx';
import { SettingsTab } from './settings-tab.tsx';

export default function AdminPage(): ReactNode {
  return (
    <RequireAdmin>
      <Dashboard overview={<Overview />} scans={<Scans />} reports={<ReportsTab />} settings={<SettingsTab />} />
    </RequireAdmin>
  );
}
