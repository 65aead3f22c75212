import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { useCallback } from 'react';
import { useDispatch, useSelector } from 'react-redux';
import { signedOut } from './session-slice.ts';

/** `dailyLimit` and `proFeature` are the two reasons for Upgrade Required. */
export type UpgradeDialog = 'dailyLimit' | 'proFeature' | 'trial' | 'premium';

/** Lets any feature open the billing feature's dialogs. */
export const upgradeSlice = createSlice({
  name: 'upgrade',
  initialState: null as UpgradeDialog | null,
  reducers: { shown: (_state, { payload }: PayloadAction<UpgradeDialog | null>) => payload },
  extraReducers: (builder) => builder.addCase(signedOut, () => null),
});

export function useShownUpgrade(): UpgradeDialog | null {
  return useSelector((state: { upgrade: UpgradeDialog | null }) => state.upgrade);
}

export function useShowUpgrade(): (dialog: UpgradeDialog | null) => void {
  const dispatch = useDispatch();
  return useCallback((dialog) => void dispatch(upgradeSlice.actions.shown(dialog)), [dispatch]);
}
