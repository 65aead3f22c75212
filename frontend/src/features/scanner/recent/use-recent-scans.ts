import type { ScanResult } from '@scamsieve/contracts/scan/result';
import { useEffect, useState } from 'react';
import { storageKey } from '../../../shared/storage.ts';
import type { Attempt } from '../scan-state.ts';
import {
  loadRecentScans,
  saveRecentScans,
  STORED_AS,
  toRecentScan,
  withScan,
  type RecentScan,
} from './recent-store.ts';

interface RecentScans {
  scans: RecentScan[];
  /** False once the browser has refused to store the list, which then lasts until the page closes. */
  isSaved: boolean;
  add: (attempt: Attempt, result: ScanResult) => void;
  clear: () => void;
}

export function useRecentScans(): RecentScans {
  const [list, setList] = useState(() => ({ scans: loadRecentScans(), isSaved: true }));

  useEffect(() => {
    function followOtherTabs({ key }: StorageEvent): void {
      if (key === null || key === storageKey(STORED_AS)) setList({ scans: loadRecentScans(), isSaved: true });
    }
    addEventListener('storage', followOtherTabs);
    return () => removeEventListener('storage', followOtherTabs);
  }, []);

  const replace = (scans: RecentScan[]): void => setList({ scans, isSaved: saveRecentScans(scans) });

  function add(attempt: Attempt, result: ScanResult): void {
    // Read again, because the list may have changed while the scan ran.
    const current = list.isSaved ? loadRecentScans() : list.scans;
    replace(withScan(current, toRecentScan(attempt, result, Date.now())));
  }

  return { ...list, add, clear: () => replace([]) };
}
