import { useState } from 'react';
import { useLocation } from 'react-router';
import type { Evidence } from '../../shared/recovery-link.ts';
import type { Situation, Step } from './steps.ts';

export interface Progress extends Situation {
  done: Step[];
  notes: string;
}

const START: Progress = { happenings: [], payments: [], done: [], notes: '' };

interface Kept {
  evidence: Partial<Evidence>;
  progress: Progress;
  change: (changes: Partial<Progress>) => void;
}

/**
 * Kept in this entry of the browser's history: it outlasts a reload during a call to the bank,
 * and is not left in storage for the next person who uses the device.
 */
export function useProgress(): Kept {
  const evidence = (useLocation().state ?? {}) as Partial<Evidence>;
  const [progress, setProgress] = useState(() => ({
    ...START,
    ...(history.state as { progress?: Progress } | null)?.progress,
  }));
  function change(changes: Partial<Progress>): void {
    const changed = { ...progress, ...changes };
    setProgress(changed);
    try {
      history.replaceState({ ...(history.state as object), progress: changed }, '');
    } catch {
      // Safari refuses more than 100 of these in a few seconds. The next change catches up.
    }
  }
  return { evidence, progress, change };
}
