import type { Examples, ExamplesQuery } from '@scamsieve/contracts/scan/examples';
import type { Quota } from '@scamsieve/contracts/scan/quota';
import type { ScanResult } from '@scamsieve/contracts/scan/result';
import { baseApi } from '../../shared/api/base-api.ts';
import type { Attempt } from './scan-state.ts';

export const { useScanMutation, useCountPrivateScanMutation, useGetExamplesQuery, useLazyGetExamplesQuery } =
  baseApi.injectEndpoints({
    endpoints: (build) => ({
      scan: build.mutation<ScanResult, Attempt>({
        query: ({ request, key }) => ({
          url: '/scan',
          method: 'POST',
          body: request,
          headers: { 'Idempotency-Key': key },
        }),
        invalidatesTags: ['Quota', 'Scans'],
      }),
      getExamples: build.query<Examples, ExamplesQuery>({ query: (params) => ({ url: '/examples', params }) }),
      countPrivateScan: build.mutation<Quota, Attempt['key']>({
        query: (key) => ({ url: '/scan/private', method: 'POST', headers: { 'Idempotency-Key': key } }),
        invalidatesTags: ['Quota'],
      }),
    }),
  });
