import { combineSlices, configureStore, createListenerMiddleware, type Store } from '@reduxjs/toolkit';
import { saveRecentScans } from '../features/scanner/recent/recent-store.ts';
import { refusedScanSlice } from '../features/scanner/refused-scan-slice.ts';
import { baseApi } from '../shared/api/base-api.ts';
import { selectSession, sessionSlice } from '../shared/session/session-slice.ts';
import { upgradeSlice } from '../shared/session/upgrade-slice.ts';
import { toastSlice } from '../shared/toasts/toast-slice.ts';

/** The scan service hears of a new plan within this time. */
const PLAN_SPREADS_MS = 2000;

export function createStore(): Store {
  const listeners = createListenerMiddleware();

  listeners.startListening({
    predicate: (_action, now, before) => selectSession(now).visit !== selectSession(before).visit,
    effect(_action, { dispatch }) {
      saveRecentScans([]);
      dispatch(baseApi.util.resetApiState());
    },
  });

  listeners.startListening({
    predicate(_action, now, before) {
      const [session, earlier] = [selectSession(now), selectSession(before)];
      return earlier.status !== 'loading' && session.user !== null && session.user.role !== earlier.user?.role;
    },
    async effect(_action, listener) {
      listener.dispatch(baseApi.util.invalidateTags(['Quota', 'Billing']));
      await listener.delay(PLAN_SPREADS_MS);
      listener.dispatch(baseApi.util.invalidateTags(['Quota']));
    },
  });

  return configureStore({
    reducer: combineSlices(baseApi, toastSlice, sessionSlice, upgradeSlice, refusedScanSlice),
    middleware: (defaults) => defaults().prepend(listeners.middleware).concat(baseApi.middleware),
    // Its log of actions would hold passwords.
    devTools: import.meta.env?.DEV ?? false,
  });
}
