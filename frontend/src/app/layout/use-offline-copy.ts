import { useEffect } from 'react';
import { callEngine } from '../../features/scanner/device/device-engine.ts';
import { useInstallation } from '../../shared/offline/installation.ts';
import { keepOfflineCopy } from '../../shared/offline/offline-copy.ts';
import { useSoon } from '../../shared/ui/use-soon.ts';

/** Every visitor keeps the app and the engine's rules. The models are large, and come once the app is installed. */
export function useOfflineCopy(): void {
  const isInstalled = useInstallation() === 'installed';
  useSoon(keepOfflineCopy);
  useEffect(() => {
    if (isInstalled) void callEngine({ mayDownload: true });
  }, [isInstalled]);
}
