import { baseApi } from '../api/base-api.ts';
import { storageKey } from '../storage.ts';
import { loadUser, type Thunk } from './current-user.ts';
import { refreshSession } from './refresh.ts';
import { expiresWithin, readNote, STORED_AS } from './session-note.ts';
import { selectSession, signedOut } from './session-slice.ts';

const EXPIRY_CHECK_MS = 30_000;
const EXPIRY_MARGIN_MS = 90_000;
const FIRST_RETRY_MS = 200;
const ROLE_CHECK_MS = 60_000;

/** Finds out who this is, and keeps that and the cookies fresh while the page is in view. Gives a way to stop. */
export const keepSession = (): Thunk<() => void> => (dispatch, getState) => {
  const stopped = new AbortController();
  const { signal } = stopped;
  let retry: ReturnType<typeof setTimeout> | undefined;

  async function refreshIfDue(wait = FIRST_RETRY_MS): Promise<void> {
    clearTimeout(retry);
    if (signal.aborted || document.hidden || !expiresWithin(EXPIRY_MARGIN_MS)) return;
    const outage = await refreshSession(dispatch);
    // The waits double, and together stay within one check.
    if (outage && 2 * wait < EXPIRY_CHECK_MS) retry = setTimeout(() => void refreshIfDue(2 * wait), wait);
  }

  function checkRole(): void {
    const { user, status } = selectSession(getState());
    if (document.hidden || (status === 'known' && !user && !readNote())) return;
    void dispatch(loadUser());
    if (user) dispatch(baseApi.util.invalidateTags(['Quota']));
  }

  function followOtherTabs({ key }: StorageEvent): void {
    const { user } = selectSession(getState());
    const noted = readNote()?.userId;
    if (key !== storageKey(STORED_AS) || noted === user?.id) return;
    if (user) dispatch(signedOut());
    if (noted) void dispatch(loadUser());
  }

  const timers = [setInterval(() => void refreshIfDue(), EXPIRY_CHECK_MS), setInterval(checkRole, ROLE_CHECK_MS)];
  addEventListener('storage', followOtherTabs, { signal });
  addEventListener('online', checkRole, { signal });
  document.addEventListener('visibilitychange', () => void refreshIfDue().then(checkRole), { signal });
  void dispatch(loadUser());

  return () => {
    stopped.abort();
    timers.forEach(clearInterval);
  };
};
