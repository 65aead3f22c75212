import type { User } from '@scamsieve/contracts/auth/user';
import type { Billing, DemoAction, Redirect } from '@scamsieve/contracts/billing/billing';
import type { OfferId } from '@scamsieve/contracts/billing/plans';
import { baseApi, post } from '../../shared/api/base-api.ts';
import { thenLoadUser } from '../../shared/session/current-user.ts';

export const {
  useGetBillingQuery,
  useStartTrialMutation,
  useCheckoutMutation,
  useOpenPortalMutation,
  usePlayDemoMutation,
} = baseApi.injectEndpoints({
  endpoints: (build) => ({
    getBilling: build.query<Billing, undefined>({ query: () => '/billing', providesTags: ['Billing'] }),
    startTrial: build.mutation<User, { emailOptIn: boolean }>({ query: (body) => post('/billing/trial', body) }),
    checkout: build.mutation<Redirect, OfferId>({ query: (offer) => post('/billing/checkout', { offer }) }),
    openPortal: build.mutation<Redirect, undefined>({ query: () => post('/billing/portal') }),
    playDemo: build.mutation<Billing, Pick<DemoAction, 'action'> & Partial<DemoAction>>({
      query: (body) => post('/billing/demo', body),
      invalidatesTags: ['Billing'],
      onQueryStarted: thenLoadUser,
    }),
  }),
});
