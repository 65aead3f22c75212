import { createApi, fetchBaseQuery, type BaseQueryFn, type FetchArgs } from '@reduxjs/toolkit/query/react';
import { toFailure, type Failure } from './failure.ts';

const REQUEST_TIMEOUT_MS = 30_000;

const send = fetchBaseQuery({ baseUrl: '/api', timeout: REQUEST_TIMEOUT_MS });

const baseQuery: BaseQueryFn<string | FetchArgs, unknown, Failure> = async (request, api, options) => {
  const { data, error } = await send(request, api, options);
  return error ? { error: toFailure(error) } : { data };
};

/** Each feature adds its endpoints in its own api.ts. */
export const baseApi = createApi({
  baseQuery,
  tagTypes: ['Quota'],
  endpoints: () => ({}),
});
