import type { PublicEntry } from '@scamsieve/contracts/reports/report';
import type { ScamType } from '@scamsieve/contracts/scan/vocabulary';
import { baseApi } from '../../shared/api/base-api.ts';
import type { ListQuery } from '../../shared/ui/paged-list.tsx';

export const { useGetPublicEntriesQuery } = baseApi.injectEndpoints({
  endpoints: (build) => ({
    getPublicEntries: build.query<PublicEntry[], ListQuery<{ type: ScamType }>>({
      query: (params) => ({ url: '/reports', params }),
      keepUnusedDataFor: 0,
    }),
  }),
});
