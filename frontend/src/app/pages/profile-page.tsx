import type { ReactNode } from 'react';
import { PlanPanel } from '../../features/billing/plan-panel.tsx';
import { Profile } from '../../features/profile/profile.tsx';
import { useUser } from '../../shared/session/session-slice.ts';

export default function ProfilePage(): ReactNode {
  const user = useUser();
  return user && <Profile user={user} plan={<PlanPanel user={user} />} />;
}
