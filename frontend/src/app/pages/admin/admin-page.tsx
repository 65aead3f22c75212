import type { ReactNode } from 'react';
import { Dashboard } from '../../../features/admin/dashboard.tsx';
import { RequireAdmin } from '../../../features/admin/require-admin.tsx';
import { ReportsTab } from './reports-tab.tsx';
import { SettingsTab } from './settings-tab.tsx';

export default function AdminPage(): ReactNode {
  return (
    <RequireAdmin>
      <Dashboard overview={null} scans={null} reports={<ReportsTab />} settings={<SettingsTab />} />
    </RequireAdmin>
  );
}
