import { Suspense, type ReactNode } from 'react';
import { AlertChoices } from '../../features/alerts/alert-choices.tsx';
import { PlanPanel } from '../../features/billing/plan-panel.tsx';
import { DevicesPanel } from '../../features/devices/devices-panel.tsx';
import { Profile } from '../../features/profile/profile.tsx';
import { OwnShares } from '../../features/shares/own-shares.tsx';
import { useUser } from '../../shared/session/session-slice.ts';
import { useScrollOnNavigation } from '../layout/use-scroll-on-navigation.ts';

export default function ProfilePage(): ReactNode {
  const user = useUser();
  // The layout looked for the anchor before this page had loaded.
  useScrollOnNavigation();
  return (
    user && (
      <Profile
        user={user}
        plan={<PlanPanel user={user} />}
        alerts={
          <Suspense>
            <AlertChoices user={user} />
          </Suspense>
        }
        devices={
          <Suspense>
            <DevicesPanel user={user} />
          </Suspense>
        }
        shares={
          <Suspense>
            <OwnShares />
          </Suspense>
        }
      />
    )
  );
}
