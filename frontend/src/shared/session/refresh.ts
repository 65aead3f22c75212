import type { Dispatch } from '@reduxjs/toolkit';
import type { SignedInUser } from '@scamsieve/contracts/auth/user';
import { toFailure, type Failure } from '../api/failure.ts';
import { readNote, writeNote } from './session-note.ts';
import { signedOut, userRead } from './session-slice.ts';

const TIMEOUT_MS = 15_000;

let lastTurn: Promise<unknown> = Promise.resolve();

/** Runs one change of the cookies at a time: across tabs, or within this one on pages served over plain http. */
export async function takeTurn<T>(change: () => Promise<T>): Promise<T> {
  const turn = lastTurn.then(() => (navigator.locks ? navigator.locks.request('scamsieve.session', change) : change()));
  lastTurn = turn.catch(() => undefined);
  return turn;
}

/** Not an endpoint of the base API, whose requests wait for this one and can be aborted. */
export async function postWithCookies<T>(path: string): Promise<{ data: T } | { error: Failure }> {
  try {
    const response = await fetch(`/api/auth/${path}`, { method: 'POST', signal: AbortSignal.timeout(TIMEOUT_MS) });
    const data: unknown = await response.json().catch(() => undefined);
    return response.ok && data ? { data: data as T } : { error: toFailure({ status: response.status, data }) };
  } catch {
    return { error: { code: 'unreachable' } };
  }
}

let running: Promise<Failure | undefined> | undefined;

/**
 * Replaces the access cookie that was noted as `stale`, unless another tab or request already has.
 * Gives a failure when the server could not say. Only its plain refusal signs anyone out.
 */
export function refreshSession(dispatch: Dispatch, stale = readNote()): Promise<Failure | undefined> {
  running ??= takeTurn(async () => {
    const note = readNote();
    if (note?.expiresAt !== stale?.expiresAt) return undefined;
    const answer = await postWithCookies<SignedInUser>('refresh');
    if ('data' in answer) {
      writeNote(answer.data);
      dispatch(userRead(answer.data));
    } else if (answer.error.code === 'session_ended' || answer.error.code === 'sign_in_required') {
      writeNote(undefined);
      dispatch(note ? signedOut() : userRead(null));
    } else {
      return answer.error;
    }
    return undefined;
  }).finally(() => (running = undefined));
  return running;
}
