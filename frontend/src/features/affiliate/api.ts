import type { Dashboard } from '@scamsieve/contracts/affiliate/dashboard';
import type { Decision, ListedPartner, Partner, Payout, Receipt } from '@scamsieve/contracts/affiliate/partners';
import { baseApi, post } from '../../shared/api/base-api.ts';
import type { ListQuery } from '../../shared/ui/paged-list.tsx';

export const {
  useGetAffiliateDashboardQuery,
  useApplyAsPartnerMutation,
  useGetPartnersQuery,
  useDecidePartnerMutation,
  useRecordPayoutMutation,
  useExportOwedMutation,
} = baseApi.enhanceEndpoints({ addTagTypes: ['Partners'] }).injectEndpoints({
  endpoints: (build) => ({
    getAffiliateDashboard: build.query<Dashboard, undefined>({
      query: () => '/affiliate/dashboard',
      providesTags: ['Partners'],
      keepUnusedDataFor: 0,
    }),
    applyAsPartner: build.mutation<Receipt, object>({
      query: (body) => post('/affiliate/apply', body),
      invalidatesTags: ['Partners'],
    }),

    getPartners: build.query<ListedPartner[], ListQuery>({
      query: (params) => ({ url: '/admin/affiliates', params }),
      providesTags: ['Partners'],
      keepUnusedDataFor: 0,
    }),
    decidePartner: build.mutation<Partner, Decision & { id: string }>({
      query: ({ id, ...body }) => ({ url: `/admin/affiliates/${id}/decision`, method: 'PUT', body }),
      invalidatesTags: ['Partners'],
    }),
    recordPayout: build.mutation<Partner, Partial<Payout> & { id: string }>({
      query: ({ id, ...body }) => post(`/admin/affiliates/${id}/payouts`, body),
      invalidatesTags: ['Partners'],
    }),
    exportOwed: build.mutation<string, undefined>({
      query: () => ({
        url: '/admin/affiliates/owed.csv',
        responseHandler: (response) => (response.ok ? response.text() : response.json()),
      }),
    }),
  }),
});
