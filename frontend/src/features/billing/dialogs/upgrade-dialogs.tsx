import { useEffect, type ReactNode } from 'react';
import { useUser } from '../../../shared/session/session-slice.ts';
import { useShownUpgrade, useShowUpgrade } from '../../../shared/session/upgrade-slice.ts';
import { useDownload } from '../../../shared/ui/use-download.ts';

const load = () => import('./opened-upgrade-dialog.tsx');

export function UpgradeDialogs(): ReactNode {
  const user = useUser();
  const shown = useShownUpgrade();
  const show = useShowUpgrade();
  const [loaded, download] = useDownload(load);

  useEffect(() => {
    if (shown) void download().then((came) => came || show(null));
  }, [shown, download, show]);

  return shown && user && loaded && <loaded.OpenedUpgradeDialog shown={shown} user={user} />;
}
