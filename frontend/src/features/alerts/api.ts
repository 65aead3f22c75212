import type { AlertPreferences, PreferenceChange } from '@scamsieve/contracts/alerts/preferences';
import type { ShareRequest } from '@scamsieve/contracts/shares/share';
import { baseApi, post } from '../../shared/api/base-api.ts';

export const {
  useSendAlertMutation,
  useGetAlertPreferencesQuery,
  useChangeAlertPreferencesMutation,
  useUnsubscribeMutation,
} = baseApi.enhanceEndpoints({ addTagTypes: ['AlertPreferences'] }).injectEndpoints({
  endpoints: (build) => ({
    sendAlert: build.mutation<object, ShareRequest>({ query: (body) => post('/alerts', body) }),
    getAlertPreferences: build.query<AlertPreferences, undefined>({
      query: () => '/alerts/preferences',
      providesTags: ['AlertPreferences'],
      keepUnusedDataFor: 0,
    }),
    changeAlertPreferences: build.mutation<AlertPreferences, PreferenceChange>({
      query: (body) => ({ url: '/alerts/preferences', method: 'PATCH', body }),
      invalidatesTags: ['AlertPreferences'],
    }),
    unsubscribe: build.mutation<object, string>({
      query: (token) => ({ ...post('/alerts/unsubscribe'), params: { token } }),
    }),
  }),
});
