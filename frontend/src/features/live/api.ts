import type { Trends } from '@scamsieve/contracts/live/picture';
import { baseApi } from '../../shared/api/base-api.ts';

export const { useGetTrendsQuery } = baseApi.injectEndpoints({
  endpoints: (build) => ({
    getTrends: build.query<Trends, number>({ query: (days) => ({ url: '/threat-intelligence', params: { days } }) }),
  }),
});
