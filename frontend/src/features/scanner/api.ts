import type { Quota } from '@scamsieve/contracts/scan/quota';
import type { ScanResult } from '@scamsieve/contracts/scan/result';
import { baseApi } from '../../shared/api/base-api.ts';
import type { Attempt } from './scan-state.ts';

export const { useGetQuotaQuery, useScanMutation } = baseApi.injectEndpoints({
  endpoints: (build) => ({
    getQuota: build.query<Quota, undefined>({ query: () => '/scan/quota', providesTags: ['Quota'] }),
    scan: build.mutation<ScanResult, Attempt>({
      query: ({ request, key }) => ({
        url: '/scan',
        method: 'POST',
        body: request,
        headers: { 'Idempotency-Key': key },
      }),
      invalidatesTags: ['Quota'],
    }),
  }),
});
