import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import type { User } from '@scamsieve/contracts/auth/user';
import { useSelector } from 'react-redux';

export interface Session {
  /** `unreachable`: the server has not yet been able to say who this is. */
  status: 'loading' | 'unreachable' | 'known';
  user: User | null;
  /** Goes up whenever an account is left, so that whatever was kept for it can be dropped. */
  visit: number;
  /** Goes up with each change made in this tab, which an answer already on its way must not undo. */
  revision: number;
}

const initialState: Session = { status: 'loading', user: null, visit: 0, revision: 0 };

function withUser(session: Session, user: User | null): Session {
  const hasLeft = session.user !== null && session.user.id !== user?.id;
  return { ...session, status: 'known', user, visit: session.visit + Number(hasLeft) };
}

export const sessionSlice = createSlice({
  name: 'session',
  initialState,
  reducers: {
    userRead: (session, { payload }: PayloadAction<User | null>) => withUser(session, payload),
    userChanged: (session, { payload }: PayloadAction<User>) => ({
      ...withUser(session, payload),
      revision: session.revision + 1,
    }),
    signedOut: ({ visit, revision }): Session => ({
      status: 'known',
      user: null,
      visit: visit + 1,
      revision: revision + 1,
    }),
    serverMissed: (session): Session => (session.status === 'known' ? session : { ...session, status: 'unreachable' }),
  },
});

export const { userRead, userChanged, signedOut, serverMissed } = sessionSlice.actions;

export const selectSession = (state: unknown): Session => (state as { session: Session }).session;

export const useSession = (): Session => useSelector(selectSession);

export const useUser = (): User | null => useSession().user;

export const displayName = ({ fullName, email }: User): string => fullName ?? email.slice(0, email.indexOf('@'));
