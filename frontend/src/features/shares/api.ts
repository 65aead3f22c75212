import type { Share, SharePreview, ShareRequest } from '@scamsieve/contracts/shares/share';
import { baseApi, post, remove } from '../../shared/api/base-api.ts';
import type { ListQuery } from '../../shared/ui/paged-list.tsx';

export const {
  usePreviewShareQuery,
  useCreateShareMutation,
  useGetShareQuery,
  useGetOwnSharesQuery,
  useRevokeShareMutation,
} = baseApi.enhanceEndpoints({ addTagTypes: ['Shares'] }).injectEndpoints({
  endpoints: (build) => ({
    previewShare: build.query<SharePreview, ShareRequest>({
      query: (body) => post('/shares/preview', body),
      keepUnusedDataFor: 0,
    }),
    createShare: build.mutation<Share, ShareRequest>({
      query: (body) => post('/shares', body),
      invalidatesTags: ['Shares'],
    }),
    getShare: build.query<Share, string>({ query: (id) => `/shares/${encodeURIComponent(id)}`, keepUnusedDataFor: 0 }),
    getOwnShares: build.query<Share[], ListQuery>({
      query: (params) => ({ url: '/shares', params }),
      providesTags: ['Shares'],
      keepUnusedDataFor: 0,
    }),
    revokeShare: build.mutation<object, string>({
      query: (id) => remove(`/shares/${id}`),
      invalidatesTags: ['Shares'],
    }),
  }),
});
