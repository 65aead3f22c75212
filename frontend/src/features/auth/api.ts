import type { FactorList } from '@scamsieve/contracts/auth/factors';
import type { Registration } from '@scamsieve/contracts/auth/forms';
import type { SignedInUser } from '@scamsieve/contracts/auth/user';
import { baseApi, post } from '../../shared/api/base-api.ts';
import { thenLoadUser } from '../../shared/session/current-user.ts';

export const {
  useLoginMutation,
  useRegisterMutation,
  useForgotPasswordMutation,
  useResetPasswordMutation,
  useVerifyEmailMutation,
  useGetSecondStepQuery,
  useTextSignInCodeMutation,
  useFinishSecondStepMutation,
} = baseApi.injectEndpoints({
  endpoints: (build) => ({
    login: build.mutation<SignedInUser, { email: string; password: string }>({
      query: (body) => post('/auth/login', body),
    }),
    register: build.mutation<SignedInUser, Partial<Registration>>({ query: (body) => post('/auth/register', body) }),
    forgotPassword: build.mutation<object, { email: string }>({ query: (body) => post('/auth/forgot-password', body) }),
    resetPassword: build.mutation<object, { token: string; password: string }>({
      query: (body) => post('/auth/reset-password', body),
    }),
    verifyEmail: build.mutation<object, string>({
      query: (token) => post('/auth/verify-email', { token }),
      onQueryStarted: thenLoadUser,
    }),
    getSecondStep: build.query<FactorList, undefined>({ query: () => '/auth/second-step', keepUnusedDataFor: 0 }),
    textSignInCode: build.mutation<object, string>({
      query: (factorId) => post('/auth/second-step/challenge', { factorId }),
    }),
    finishSecondStep: build.mutation<SignedInUser, { code: string; factorId?: string }>({
      query: (body) => post('/auth/second-step/verify', body),
    }),
  }),
});
