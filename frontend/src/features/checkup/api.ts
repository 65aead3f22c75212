import type { SessionList } from '@scamsieve/contracts/auth/credentials';
import type { CheckupReport } from '@scamsieve/contracts/checkup/report';
import type { CheckupList } from '@scamsieve/contracts/lists/hashes';
import type { HashedListings, PrefixPage } from '@scamsieve/contracts/lists/prefixes';
import { baseApi, post } from '../../shared/api/base-api.ts';

// All are mutations, because a check-up must never be answered from a cache.
export const checkupApi = baseApi.injectEndpoints({
  endpoints: (build) => ({
    readCheckupPrefixes: build.mutation<PrefixPage, { list: CheckupList; after: string }>({
      query: (params) => ({ url: '/checkup/prefixes', params }),
    }),
    lookUpPrefixes: build.mutation<HashedListings, string[]>({
      query: (prefixes) => ({ ...post('/lists/lookup', { prefixes }), credentials: 'omit' }),
    }),
    readCheckupSessions: build.mutation<SessionList, undefined>({ query: () => '/auth/sessions' }),
    mailCheckup: build.mutation<object, CheckupReport>({ query: (body) => post('/checkup/report', body) }),
  }),
});
