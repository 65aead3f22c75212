import type { Feed, FeedChange } from '@scamsieve/contracts/lists/feeds';
import type { OperatorChange, OperatorEntry } from '@scamsieve/contracts/lists/listings';
import type { ModeratedAppeal, Ruling } from '@scamsieve/contracts/reports/appeals';
import type { KeptFeedback } from '@scamsieve/contracts/reports/feedback';
import type { Campaign, CampaignDetail, Decision } from '@scamsieve/contracts/reports/moderation';
import { baseApi, post, remove } from '../../shared/api/base-api.ts';
import type { ListQuery } from '../../shared/ui/paged-list.tsx';

const UPLOAD_TIMEOUT_MS = 30 * 60_000;

const put = (url: string, body: object) => ({ url, method: 'PUT', body });
/** Reports and other moderators change these lists all the time, so none is kept once it is off the screen. */
const listAt = (url: string) => ({ query: (params: ListQuery) => ({ url, params }), keepUnusedDataFor: 0 });

export const {
  useGetCampaignsQuery,
  useGetCampaignQuery,
  useDecideCampaignMutation,
  useGetAppealsQuery,
  useDecideAppealMutation,
  useGetFeedbackQuery,
  useGetFeedsQuery,
  useChangeFeedMutation,
  useDeleteFeedMutation,
  useImportFeedMutation,
  useUploadFeedMutation,
  useGetListingsQuery,
  useChangeListingMutation,
} = baseApi.enhanceEndpoints({ addTagTypes: ['Campaigns', 'Appeals', 'Feeds', 'Listings'] }).injectEndpoints({
  endpoints: (build) => ({
    getCampaigns: build.query<Campaign[], ListQuery>({ ...listAt('/admin/campaigns'), providesTags: ['Campaigns'] }),
    getCampaign: build.query<CampaignDetail, string>({ query: (id) => `/admin/campaigns/${id}`, keepUnusedDataFor: 0 }),
    decideCampaign: build.mutation<CampaignDetail, Partial<Decision> & { id: string }>({
      query: ({ id, ...body }) => put(`/admin/campaigns/${id}/decision`, body),
      invalidatesTags: ['Campaigns'],
    }),

    getAppeals: build.query<ModeratedAppeal[], ListQuery>({ ...listAt('/admin/appeals'), providesTags: ['Appeals'] }),
    decideAppeal: build.mutation<ModeratedAppeal, Ruling & { id: string }>({
      query: ({ id, ...body }) => put(`/admin/appeals/${id}/decision`, body),
      invalidatesTags: ['Appeals'],
    }),
    getFeedback: build.query<KeptFeedback[], ListQuery>(listAt('/admin/feedback')),

    getFeeds: build.query<Feed[], undefined>({
      query: () => '/admin/feeds',
      providesTags: ['Feeds'],
      keepUnusedDataFor: 0,
    }),
    changeFeed: build.mutation<Feed, FeedChange & { id: string }>({
      query: ({ id, ...body }) => put(`/admin/feeds/${id}`, body),
      invalidatesTags: ['Feeds'],
    }),
    deleteFeed: build.mutation<object, string>({
      query: (id) => remove(`/admin/feeds/${id}`),
      invalidatesTags: ['Feeds'],
    }),
    importFeed: build.mutation<Feed, { id: string; acceptShrinking?: boolean }>({
      query: ({ id, ...body }) => post(`/admin/feeds/${id}/import`, body),
      invalidatesTags: ['Feeds'],
    }),
    uploadFeed: build.mutation<Feed, { id: string; file: File }>({
      query: ({ id, file }) => ({
        ...put(`/admin/feeds/${id}/file`, file),
        headers: { 'Content-Type': 'application/octet-stream' },
        timeout: UPLOAD_TIMEOUT_MS,
      }),
      invalidatesTags: ['Feeds'],
    }),

    getListings: build.query<OperatorEntry[], ListQuery>({ ...listAt('/admin/listings'), providesTags: ['Listings'] }),
    changeListing: build.mutation<{ value: string }, OperatorChange>({
      query: (body) => put('/admin/listings', body),
      invalidatesTags: ['Listings'],
    }),
  }),
});
