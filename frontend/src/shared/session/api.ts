import type { AuthOptions } from '@scamsieve/contracts/auth/credentials';
import type { SignedInUser } from '@scamsieve/contracts/auth/user';
import type { Quota } from '@scamsieve/contracts/scan/quota';
import { baseApi, post } from '../api/base-api.ts';

export const sessionApi = baseApi.injectEndpoints({
  endpoints: (build) => ({
    // A mutation, because it must never be answered from a cache or by a request sent before a change.
    readUser: build.mutation<SignedInUser, undefined>({ query: () => '/auth/user' }),
    getQuota: build.query<Quota, undefined>({ query: () => '/scan/quota', providesTags: ['Quota'] }),
    getOptions: build.query<AuthOptions, undefined>({ query: () => '/auth/options' }),
    sendVerification: build.mutation<object, undefined>({ query: () => post('/auth/send-verification') }),
  }),
});

export const { useGetQuotaQuery, useGetOptionsQuery, useSendVerificationMutation } = sessionApi;
