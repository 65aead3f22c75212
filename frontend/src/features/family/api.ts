import type { Family, QuestionRequest } from '@scamsieve/contracts/family/family';
import type { SharePreview, ShareRequest } from '@scamsieve/contracts/shares/share';
import type { FetchArgs } from '@reduxjs/toolkit/query';
import { baseApi, post, remove } from '../../shared/api/base-api.ts';
import type { Confirmation } from '../../shared/forms/use-confirmed-form.tsx';
import { thenLoadUser } from '../../shared/session/current-user.ts';

const put = (url: string, body: object): FetchArgs => ({ url, method: 'PUT', body });

const CHANGES = { invalidatesTags: ['Family'] as const };
const CHANGES_PLAN = { invalidatesTags: ['Family', 'Quota'] as const, onQueryStarted: thenLoadUser };

export const {
  useGetFamilyQuery,
  useInviteMutation,
  useAcceptInvitationMutation,
  useDropInvitationMutation,
  useRemoveMemberMutation,
  useLeaveFamilyMutation,
  useSetGuardianMutation,
  useStopGuardingMutation,
  useSetSharingMutation,
  usePreviewQuestionQuery,
  useAskGuardianMutation,
  useAnswerQuestionMutation,
  useWithdrawQuestionMutation,
} = baseApi.enhanceEndpoints({ addTagTypes: ['Family'] }).injectEndpoints({
  endpoints: (build) => ({
    getFamily: build.query<Family, undefined>({
      query: () => '/family',
      providesTags: ['Family'],
      keepUnusedDataFor: 0,
    }),
    invite: build.mutation<object, { email: string }>({
      query: (body) => post('/family/invitations', body),
      ...CHANGES,
    }),
    acceptInvitation: build.mutation<object, string>({
      query: (id) => post(`/family/invitations/${id}/accept`),
      ...CHANGES_PLAN,
    }),
    dropInvitation: build.mutation<object, string>({ query: (id) => remove(`/family/invitations/${id}`), ...CHANGES }),
    removeMember: build.mutation<object, string>({ query: (id) => remove(`/family/members/${id}`), ...CHANGES }),
    leaveFamily: build.mutation<object, Confirmation>({
      query: (body) => post('/family/leave', body),
      ...CHANGES_PLAN,
    }),
    // A blank id stands for nobody.
    setGuardian: build.mutation<object, Confirmation & { guardianId: string }>({
      query: (body) => (body.guardianId ? put : remove)('/family/guardian', body),
      ...CHANGES,
    }),
    stopGuarding: build.mutation<object, string>({ query: (id) => remove(`/family/wards/${id}`), ...CHANGES }),
    setSharing: build.mutation<object, boolean>({
      query: (sharesWarnings) => put('/family/sharing', { sharesWarnings }),
      ...CHANGES,
    }),
    previewQuestion: build.query<SharePreview, ShareRequest>({
      query: (body) => post('/shares/preview', body),
      keepUnusedDataFor: 0,
    }),
    askGuardian: build.mutation<object, QuestionRequest>({
      query: (body) => post('/family/questions', body),
      ...CHANGES,
    }),
    answerQuestion: build.mutation<object, { id: string; answer: string; note: string }>({
      query: ({ id, ...body }) => put(`/family/questions/${id}/answer`, body),
      ...CHANGES,
    }),
    withdrawQuestion: build.mutation<object, string>({ query: (id) => remove(`/family/questions/${id}`), ...CHANGES }),
  }),
});
