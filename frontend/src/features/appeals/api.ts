import type { Appeal, AppealRequest } from '@scamsieve/contracts/reports/appeals';
import { baseApi, post } from '../../shared/api/base-api.ts';

export const { useSubmitAppealMutation, useGetAppealQuery } = baseApi.injectEndpoints({
  endpoints: (build) => ({
    submitAppeal: build.mutation<Appeal, AppealRequest>({ query: (body) => post('/appeals', body) }),
    getAppeal: build.query<Appeal, string>({
      query: (id) => `/appeals/${encodeURIComponent(id)}`,
      keepUnusedDataFor: 0,
    }),
  }),
});
