import type { ThunkAction, ThunkDispatch, UnknownAction } from '@reduxjs/toolkit';
import type { SignedInUser } from '@scamsieve/contracts/auth/user';
import { useDispatch } from 'react-redux';
import { asFailure } from '../api/failure.ts';
import { sessionApi } from './api.ts';
import { readNote, writeNote } from './session-note.ts';
import { selectSession, serverMissed, signedOut, userChanged, userRead } from './session-slice.ts';

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- RTK Query's own thunks ask for its part of the state.
type State = any;
export type Thunk<T> = ThunkAction<T, State, unknown, UnknownAction>;
export const useThunkDispatch = useDispatch.withTypes<ThunkDispatch<State, unknown, UnknownAction>>();

export const signedIn =
  (user: SignedInUser): Thunk<void> =>
  (dispatch) => {
    writeNote(user);
    dispatch(userChanged(user));
  };

/** For when the server has ended the session. */
export const forgetUser = (): Thunk<void> => (dispatch) => {
  writeNote(undefined);
  dispatch(signedOut());
};

/** Without a note this is most likely a guest, and the quota says so without a 401. */
const isGuest = (): Thunk<Promise<boolean>> => async (dispatch) => {
  if (readNote()) return false;
  const quota = sessionApi.endpoints.getQuota.initiate(undefined, { subscribe: false, forceRefetch: true });
  return (await dispatch(quota).unwrap()).role === 'guest';
};

/** Asks the server who this is. An outage changes nothing that is already known. */
export const loadUser = (): Thunk<Promise<void>> => async (dispatch, getState) => {
  const before = selectSession(getState());
  const isOvertaken = (): boolean => selectSession(getState()).revision !== before.revision;
  try {
    const user =
      !before.user && (await dispatch(isGuest()))
        ? null
        : await dispatch(sessionApi.endpoints.readUser.initiate(undefined, { track: false })).unwrap();
    if (isOvertaken()) return;
    if (user && user.id !== readNote()?.userId) writeNote(user);
    dispatch(userRead(user));
  } catch (thrown) {
    if (isOvertaken()) return;
    dispatch(asFailure(thrown).code === 'sign_in_required' ? userRead(null) : serverMissed());
  }
};

/** An endpoint's `onQueryStarted`, for requests that change the user. */
export async function thenLoadUser(
  _request: unknown,
  {
    dispatch,
    queryFulfilled,
  }: { dispatch: (thunk: Thunk<Promise<void>>) => unknown; queryFulfilled: Promise<unknown> },
): Promise<void> {
  await queryFulfilled.then(
    () => dispatch(loadUser()),
    () => undefined,
  );
}
