import type { User } from '@scamsieve/contracts/auth/user';
import type { Check } from '@scamsieve/contracts/checkup/checks';
import { useEffect, useRef, useState } from 'react';
import { asFailure, type Failure } from '../../shared/api/failure.ts';
import { useThunkDispatch } from '../../shared/session/current-user.ts';
import { checkupApi } from './api.ts';
import type { Answers, Finding } from './checks/finding.ts';
import { runCheckup } from './checks/run.ts';

export type Checkup =
  | { stage: 'idle' }
  | { stage: 'scanning'; check: Check; share: number }
  | { stage: 'complete'; findings: Finding[]; mail?: 'sent' | Failure };

const { readCheckupPrefixes, lookUpPrefixes, readCheckupSessions, mailCheckup } = checkupApi.endpoints;
const UNTRACKED = { track: false };

interface Controls {
  checkup: Checkup;
  start: (answers: Answers, wantsMail: boolean) => void;
  cancel: () => void;
}

export function useCheckup(user: User): Controls {
  const dispatch = useThunkDispatch();
  const [checkup, setCheckup] = useState<Checkup>({ stage: 'idle' });
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  async function run(answers: Answers, wantsMail: boolean, signal: AbortSignal): Promise<void> {
    const show = (next: Checkup): void => void (signal.aborted || setCheckup(next));
    show({ stage: 'scanning', check: 'browser_age', share: 0 });
    const findings = await runCheckup({
      user,
      answers,
      signal,
      onProgress: (check, share) => show({ stage: 'scanning', check, share }),
      server: {
        readPrefixes: (list, after) => dispatch(readCheckupPrefixes.initiate({ list, after }, UNTRACKED)).unwrap(),
        lookUp: (prefixes) => dispatch(lookUpPrefixes.initiate(prefixes, UNTRACKED)).unwrap(),
        readSessions: () => dispatch(readCheckupSessions.initiate(undefined, UNTRACKED)).unwrap(),
      },
    });
    show({ stage: 'complete', findings });
    if (!wantsMail || signal.aborted) return;
    const report = { findings: findings.map(({ check, status }) => ({ check, status })) };
    const sent = dispatch(mailCheckup.initiate(report, UNTRACKED)).unwrap();
    show({ stage: 'complete', findings, mail: await sent.then(() => 'sent' as const, asFailure) });
  }

  return {
    checkup,
    start(answers, wantsMail) {
      running.current?.abort();
      running.current = new AbortController();
      // It rejects only when it is cancelled.
      run(answers, wantsMail, running.current.signal).catch(() => undefined);
    },
    cancel() {
      running.current?.abort();
      setCheckup({ stage: 'idle' });
    },
  };
}
