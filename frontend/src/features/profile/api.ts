import type { ApiKeyList, CreatedApiKey, SessionList } from '@scamsieve/contracts/auth/credentials';
import type { EnrolledFactor, Factor, FactorList, RecoveryCodes } from '@scamsieve/contracts/auth/factors';
import type { Profile, User } from '@scamsieve/contracts/auth/user';
import type { Statistics } from '@scamsieve/contracts/scan/history';
import { baseApi, post, remove } from '../../shared/api/base-api.ts';
import type { Confirmation } from '../../shared/forms/use-confirmed-form.tsx';
import { thenLoadUser } from '../../shared/session/current-user.ts';

/** Another device may have changed any of these lists since the page was last open. */
export const FRESH = { refetchOnMountOrArgChange: true };

export const {
  useUpdateProfileMutation,
  useChangeEmailMutation,
  useChangePasswordMutation,
  useGetStatisticsQuery,
  useExportAccountMutation,
  useDeleteAccountMutation,
  useGetSessionsQuery,
  useEndSessionsMutation,
  useGetApiKeysQuery,
  useCreateApiKeyMutation,
  useRevokeApiKeyMutation,
  useGetFactorsQuery,
  useEnrolFactorMutation,
  useTextCodeMutation,
  useVerifyFactorMutation,
  useRemoveFactorMutation,
  useRenewRecoveryCodesMutation,
} = baseApi.injectEndpoints({
  endpoints: (build) => ({
    updateProfile: build.mutation<User, Profile>({
      query: (body) => ({ url: '/account', method: 'PATCH', body }),
      invalidatesTags: ['Quota'],
    }),
    changeEmail: build.mutation<object, Confirmation & { email: string }>({
      query: (body) => post('/auth/change-email', body),
    }),
    changePassword: build.mutation<object, Confirmation & { password: string }>({
      query: (body) => post('/auth/change-password', body),
      invalidatesTags: ['Sessions'],
      onQueryStarted: thenLoadUser,
    }),
    getStatistics: build.query<Statistics, undefined>({ query: () => '/account/statistics' }),
    exportAccount: build.mutation<object, undefined>({ query: () => '/account/export' }),
    deleteAccount: build.mutation<object, Confirmation>({ query: (body) => remove('/account', body) }),

    getSessions: build.query<SessionList, undefined>({ query: () => '/auth/sessions', providesTags: ['Sessions'] }),
    /** One by its id, or else all but this one. */
    endSessions: build.mutation<object, string | undefined>({
      query: (id) => remove(id ? `/auth/sessions/${id}` : '/auth/sessions'),
      invalidatesTags: ['Sessions'],
    }),

    getApiKeys: build.query<ApiKeyList, undefined>({ query: () => '/auth/api-keys', providesTags: ['ApiKeys'] }),
    createApiKey: build.mutation<CreatedApiKey, { name: string }>({
      query: (body) => post('/auth/api-keys', body),
      invalidatesTags: ['ApiKeys'],
    }),
    revokeApiKey: build.mutation<object, string>({
      query: (id) => remove(`/auth/api-keys/${id}`),
      invalidatesTags: ['ApiKeys'],
    }),

    getFactors: build.query<FactorList, undefined>({ query: () => '/auth/factors', providesTags: ['Factors'] }),
    enrolFactor: build.mutation<EnrolledFactor, Confirmation & { type: Factor['type']; phone?: string }>({
      query: (body) => post('/auth/factors', body),
    }),
    textCode: build.mutation<object, string>({ query: (id) => post(`/auth/factors/${id}/challenge`) }),
    verifyFactor: build.mutation<RecoveryCodes, { id: string; code: string }>({
      query: ({ id, code }) => post(`/auth/factors/${id}/verify`, { code }),
      invalidatesTags: ['Factors', 'Sessions'],
      onQueryStarted: thenLoadUser,
    }),
    removeFactor: build.mutation<object, Confirmation & { id: string }>({
      query: ({ id, ...body }) => remove(`/auth/factors/${id}`, body),
      invalidatesTags: ['Factors'],
      onQueryStarted: thenLoadUser,
    }),
    renewRecoveryCodes: build.mutation<RecoveryCodes, Confirmation>({
      query: (body) => post('/auth/recovery-codes', body),
      invalidatesTags: ['Factors'],
    }),
  }),
});
