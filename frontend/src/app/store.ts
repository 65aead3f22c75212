import { combineSlices, configureStore, type Store } from '@reduxjs/toolkit';
import { baseApi } from '../shared/api/base-api.ts';
import { toastSlice } from '../shared/toasts/toast-slice.ts';

export function createStore(): Store {
  return configureStore({
    reducer: combineSlices(baseApi, toastSlice),
    middleware: (defaults) => defaults().concat(baseApi.middleware),
  });
}
