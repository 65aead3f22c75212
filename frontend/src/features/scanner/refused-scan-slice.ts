import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { useSelector } from 'react-redux';
import { signedOut } from '../../shared/session/session-slice.ts';
import type { Submission } from './scan-state.ts';

/** What the quota refused, kept in memory so that it is still there after signing in or upgrading. */
export const refusedScanSlice = createSlice({
  name: 'refusedScan',
  initialState: null as Submission | null,
  reducers: { kept: (_state, { payload }: PayloadAction<Submission | null>) => payload },
  extraReducers: (builder) => builder.addCase(signedOut, () => null),
});

export function useRefusedScan(): Submission | null {
  return useSelector((state: { refusedScan: Submission | null }) => state.refusedScan);
}
