import { t } from 'i18next';
import { useCallback, useState } from 'react';
import { useToast } from '../toasts/toast-slice.ts';

/**
 * Fetches a part of the app on first use, and says whether it came.
 * Not React.lazy: a failed download would take down the page, and the pasted text with it.
 */
export function useDownload<T extends object>(load: () => Promise<T>): [T | undefined, () => Promise<boolean>] {
  const toast = useToast();
  const [loaded, setLoaded] = useState<T>();
  const download = useCallback(async () => {
    try {
      setLoaded(await load());
      return true;
    } catch {
      toast({ kind: 'error', title: t('crash.title'), text: t('errors.unreachable') });
      return false;
    }
  }, [load, toast]);
  return [loaded, download];
}
