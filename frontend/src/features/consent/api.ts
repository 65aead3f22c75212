import type { EventCount } from '@scamsieve/contracts/analytics/operations';
import { baseApi, post, remove } from '../../shared/api/base-api.ts';

export const { useCountClickMutation, useForgetClickMutation, useGetEventCountsQuery } = baseApi.injectEndpoints({
  endpoints: (build) => ({
    countClick: build.mutation<object, { code: string; remember: boolean }>({
      query: (body) => post('/affiliate/click', body),
    }),
    forgetClick: build.mutation<object, undefined>({ query: () => remove('/affiliate/click') }),
    getEventCounts: build.query<EventCount[], undefined>({ query: () => '/admin/analytics', keepUnusedDataFor: 0 }),
  }),
});
