import type { ScanResult } from '@scamsieve/contracts/scan/result';
import i18next, { t } from 'i18next';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useDispatch } from 'react-redux';
import { track } from '../../shared/analytics.ts';
import { newIdempotencyKey } from '../../shared/api/idempotency-key.ts';
import { useUser } from '../../shared/session/session-slice.ts';
import { useShowUpgrade } from '../../shared/session/upgrade-slice.ts';
import { useToast } from '../../shared/toasts/toast-slice.ts';
import { describeFailure } from './describe-failure.ts';
import { refusedScanSlice } from './refused-scan-slice.ts';
import type { Attempt, ScanState, ShownScan, Submission } from './scan-state.ts';
import { useJudge, type Outcome } from './use-judge.ts';

interface Scan {
  state: ScanState;
  start: (submission: Submission) => Promise<void>;
  /** Replaces the answers given so far. */
  answer: (answers: Submission['answers']) => Promise<void>;
  show: (scan: ShownScan | undefined) => void;
}

/** One key for each content and type, so that scanning the same thing again is free. */
function keyFor({ contentType, content }: Submission, keys: Map<string, string>): string {
  const subject = `${contentType}:${content}`;
  const key = keys.get(subject) ?? newIdempotencyKey();
  keys.set(subject, key);
  return key;
}

export function useScan(isPrivate: boolean, onResult: (attempt: Attempt, result: ScanResult) => void): Scan {
  const toast = useToast();
  const dispatch = useDispatch();
  const showUpgrade = useShowUpgrade();
  const role = useUser()?.role;
  const judge = useJudge(isPrivate);
  const [state, setState] = useState<ScanState>({ status: 'idle' });
  const keys = useRef(new Map<string, string>());
  const latestTurn = useRef(0);

  // A refusal for want of a login or a plan no longer holds once there is one.
  const [seenRole, setSeenRole] = useState(role);
  if (role !== seenRole) {
    setSeenRole(role);
    if (state.status === 'failed' && state.failure.code.endsWith('quota_exceeded')) setState({ status: 'idle' });
  }

  /** Undefined when the reader has moved on, so that a late answer never replaces a newer one. */
  async function send({ key, request }: Attempt, earlier?: ScanResult): Promise<Outcome | undefined> {
    const turn = ++latestTurn.current;
    const { language } = i18next;
    const outcome = await judge({ key, request: { ...request, language } }, earlier);
    if (turn !== latestTurn.current) return undefined;
    if ('failure' in outcome) return outcome;
    onResult({ key, request }, outcome.result);
    return language === i18next.language ? outcome : send({ key, request }, outcome.result);
  }

  function show(scan: ShownScan | undefined): void {
    const turn = ++latestTurn.current;
    dispatch(refusedScanSlice.actions.kept(null));
    setState(scan ? { status: 'shown', scan, turn } : { status: 'idle' });
  }

  async function start(submission: Submission): Promise<void> {
    const { content, contentType } = submission;
    const attempt = { key: keyFor(submission, keys.current), request: submission };
    setState({ status: 'scanning' });
    // A private scan's verdict stays on the device, even as a count.
    const count = isPrivate ? undefined : track;
    count?.('scan_started');
    const outcome = await send(attempt);
    if (!outcome) return;
    if ('result' in outcome) {
      show({ content, attempt, result: outcome.result });
      toast({ title: t('scanner.completed') });
      count?.('scan_completed');
      if (outcome.result.riskLevel === 'high') count?.('threat_detected');
    } else {
      const { remedy, ...words } = describeFailure(outcome.failure, contentType);
      setState({ status: 'failed', failure: outcome.failure, contentType });
      count?.('scan_error');
      if (remedy === 'login' || remedy === 'upgrade') dispatch(refusedScanSlice.actions.kept(submission));
      if (remedy === 'upgrade') showUpgrade('dailyLimit');
      else toast({ kind: 'error', ...words });
    }
  }

  /** Fetches the shown result again: with other answers or, given none, in the page's new language. */
  async function refine(answers?: Submission['answers']): Promise<void> {
    if (!('scan' in state) || !state.scan.attempt) return;
    const { scan, turn } = state;
    const { key, request } = state.scan.attempt;
    const attempt = { key, request: { ...request, answers: answers ?? request.answers } };
    setState({ status: 'updating', scan: { ...scan, attempt }, turn });
    const outcome = await send(attempt, scan.result);
    if (!outcome) return;
    if ('result' in outcome) {
      const refined = { ...scan, attempt, result: outcome.result };
      setState({ status: 'shown', scan: refined, turn: answers ? latestTurn.current : turn });
    } else {
      setState({ status: 'shown', scan, turn });
      const { text } = describeFailure(outcome.failure, scan.result.contentType);
      toast({ kind: 'error', title: t('result.updateFailed'), text });
    }
  }

  const onLanguageChange = useEffectEvent(() => void refine());
  useEffect(() => {
    const listener = (): void => onLanguageChange();
    i18next.on('languageChanged', listener);
    return () => i18next.off('languageChanged', listener);
  }, []);

  return { state, start, show, answer: refine };
}
