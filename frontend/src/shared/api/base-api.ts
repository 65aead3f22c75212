import { createApi, fetchBaseQuery, type BaseQueryFn, type FetchArgs } from '@reduxjs/toolkit/query/react';
import { refreshSession } from '../session/refresh.ts';
import { expiresWithin, readNote } from '../session/session-note.ts';
import { toFailure, type Failure } from './failure.ts';

const REQUEST_TIMEOUT_MS = 30_000;
const STALE_COOKIE: Failure['code'][] = ['token_expired', 'invalid_token', 'session_ended'];

const send = fetchBaseQuery({ baseUrl: '/api', timeout: REQUEST_TIMEOUT_MS });

const baseQuery: BaseQueryFn<string | FetchArgs, unknown, Failure> = async (request, api, options) => {
  async function attempt(): Promise<{ data: unknown; error?: undefined } | { error: Failure }> {
    const { data, error } = await send(request, api, options);
    return error ? { error: toFailure(error) } : { data };
  }

  const earlierOutage = expiresWithin(0) ? await refreshSession(api.dispatch) : undefined;
  const note = readNote();
  const first = await attempt();
  const code = first.error?.code;
  if (!code || !(STALE_COOKIE.includes(code) || (note && code === 'sign_in_required'))) return first;
  const outage = earlierOutage ?? (await refreshSession(api.dispatch, note));
  return outage ? { error: outage } : attempt();
};

/** Each feature adds its endpoints in its own api.ts. */
export const baseApi = createApi({
  baseQuery,
  tagTypes: ['Quota', 'Scans', 'Billing', 'Sessions', 'Factors', 'ApiKeys'],
  endpoints: () => ({}),
});

export const post = (url: string, body?: object): FetchArgs => ({ url, method: 'POST', body });
export const remove = (url: string, body?: object): FetchArgs => ({ url, method: 'DELETE', body });
