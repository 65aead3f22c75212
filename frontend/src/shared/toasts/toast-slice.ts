import { createSlice, nanoid, type PayloadAction } from '@reduxjs/toolkit';
import { useCallback } from 'react';
import { useDispatch, useSelector } from 'react-redux';

export interface Toast {
  title: string;
  text?: string;
  kind?: 'info' | 'error';
}

type ShownToast = Toast & { id: string };

/** One toast at a time: a newer one replaces it, so that they never pile up over the page. */
export const toastSlice = createSlice({
  name: 'toast',
  initialState: null as ShownToast | null,
  reducers: {
    shown: (_state, { payload }: PayloadAction<ShownToast>) => payload,
    closed: () => null,
  },
});

export function useShownToast(): ShownToast | null {
  return useSelector((state: { toast: ShownToast | null }) => state.toast);
}

export function useToast(): (toast: Toast) => void {
  const dispatch = useDispatch();
  return useCallback((toast) => void dispatch(toastSlice.actions.shown({ ...toast, id: nanoid() })), [dispatch]);
}
