import type { Labelling, Labels } from '@scamsieve/contracts/history/labels';
import type { NewOwnEntry, OwnEntries, OwnEntry } from '@scamsieve/contracts/history/own-lists';
import type { Language } from '@scamsieve/contracts/languages';
import type { History, HistoryFilter, HistorySummary } from '@scamsieve/contracts/scan/history';
import { baseApi, remove } from '../../shared/api/base-api.ts';

/** Another device may have scanned or deleted since the page was last open. */
export const FRESH = { refetchOnMountOrArgChange: true };

export const {
  useGetHistoryQuery,
  useGetHistorySummaryQuery,
  useDeleteScansMutation,
  useLabelScanMutation,
  useGetOwnEntriesQuery,
  useAddOwnEntryMutation,
  useRemoveOwnEntryMutation,
} = baseApi.enhanceEndpoints({ addTagTypes: ['OwnEntries'] }).injectEndpoints({
  endpoints: (build) => ({
    getHistory: build.query<History, HistoryFilter & { language: Language; limit: number; cursor?: string }>({
      query: (params) => ({ url: '/history', params }),
      providesTags: ['Scans'],
    }),
    getHistorySummary: build.query<HistorySummary, HistoryFilter>({
      query: (params) => ({ url: '/history/summary', params }),
      providesTags: ['Scans'],
    }),
    /** One by its id, or else all. */
    deleteScans: build.mutation<object, string | undefined>({
      query: (id) => remove(id ? `/history/${id}` : '/history'),
      invalidatesTags: ['Scans'],
    }),
    labelScan: build.mutation<Labels, Labelling>({
      query: (body) => ({ url: '/labels', method: 'PUT', body }),
      invalidatesTags: ['Scans'],
    }),
    getOwnEntries: build.query<OwnEntries, undefined>({ query: () => '/own-lists', providesTags: ['OwnEntries'] }),
    addOwnEntry: build.mutation<OwnEntry, NewOwnEntry>({
      query: (body) => ({ url: '/own-lists', method: 'PUT', body }),
      invalidatesTags: ['OwnEntries'],
    }),
    removeOwnEntry: build.mutation<object, string>({
      query: (value) => remove('/own-lists', { value }),
      invalidatesTags: ['OwnEntries'],
    }),
  }),
});
