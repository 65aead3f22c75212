import type { ScanResult } from '@scamsieve/contracts/scan/result';
import type { Answer } from '@scamsieve/contracts/scan/vocabulary';
import i18next, { t } from 'i18next';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { asFailure, type Failure } from '../../shared/api/failure.ts';
import { newIdempotencyKey } from '../../shared/api/idempotency-key.ts';
import { useToast } from '../../shared/toasts/toast-slice.ts';
import { useScanMutation } from './api.ts';
import { describeFailure } from './describe-failure.ts';
import type { ScanState, ShownScan, Submission } from './scan-state.ts';

type Outcome = { result: ScanResult } | { failure: Failure };

interface Scan {
  state: ScanState;
  start: (submission: Submission) => Promise<void>;
  answer: (questionId: string, answer: Answer) => void;
  show: (scan: ShownScan | undefined) => void;
}

/** One key for each content and type: the server charges a key once, so retries and refinements are free. */
function keyFor({ contentType, content }: Submission, keys: Map<string, string>): string {
  const subject = `${contentType}:${content}`;
  const key = keys.get(subject) ?? newIdempotencyKey();
  keys.set(subject, key);
  return key;
}

export function useScan(onResult: (content: string, result: ScanResult) => void): Scan {
  const toast = useToast();
  const [post] = useScanMutation();
  const [state, setState] = useState<ScanState>({ status: 'idle' });
  const keys = useRef(new Map<string, string>());
  const latestTurn = useRef(0);

  /** Undefined when the reader has moved on, so that a late answer never replaces a newer one. */
  async function send(submission: Submission): Promise<Outcome | undefined> {
    const turn = ++latestTurn.current;
    const { language } = i18next;
    const outcome = await post({ request: { ...submission, language }, key: keyFor(submission, keys.current) })
      .unwrap()
      .then(
        (result) => ({ result }),
        (thrown: unknown) => ({ failure: asFailure(thrown) }),
      );
    if (turn !== latestTurn.current) return undefined;
    if ('failure' in outcome) return outcome;
    onResult(submission.content, outcome.result);
    return language === i18next.language ? outcome : send(submission);
  }

  function show(scan: ShownScan | undefined): void {
    const turn = ++latestTurn.current;
    setState(scan ? { status: 'shown', scan, turn } : { status: 'idle' });
  }

  async function start(submission: Submission): Promise<void> {
    const { content, contentType } = submission;
    setState({ status: 'scanning' });
    const outcome = await send(submission);
    if (!outcome) return;
    if ('result' in outcome) {
      show({ content, submission, result: outcome.result });
      toast({ title: t('scanner.completed') });
    } else {
      setState({ status: 'failed', failure: outcome.failure, contentType });
      toast({ kind: 'error', ...describeFailure(outcome.failure, contentType) });
    }
  }

  /** Fetches the shown result again: with more answers or, without any, in the page's new language. */
  async function refine(answers?: Submission['answers']): Promise<void> {
    if (!('scan' in state) || !state.scan.submission) return;
    const { scan, turn } = state;
    const submission = { ...state.scan.submission, answers: { ...state.scan.submission.answers, ...answers } };
    setState({ status: 'updating', scan: { ...scan, submission }, turn });
    const outcome = await send(submission);
    if (!outcome) return;
    if ('result' in outcome) {
      const refined = { ...scan, submission, result: outcome.result };
      setState({ status: 'shown', scan: refined, turn: answers ? latestTurn.current : turn });
    } else {
      setState({ status: 'shown', scan, turn });
      const { text } = describeFailure(outcome.failure, submission.contentType);
      toast({ kind: 'error', title: t('result.updateFailed'), text });
    }
  }

  const onLanguageChange = useEffectEvent(() => void refine());
  useEffect(() => {
    const listener = (): void => onLanguageChange();
    i18next.on('languageChanged', listener);
    return () => i18next.off('languageChanged', listener);
  }, []);

  return { state, start, show, answer: (questionId, answer) => void refine({ [questionId]: answer }) };
}
