import type { Feedback } from '@scamsieve/contracts/reports/feedback';
import type { Preview, Receipt } from '@scamsieve/contracts/reports/report';
import { baseApi, post } from '../../shared/api/base-api.ts';

export const { usePreviewReportQuery, useSubmitReportMutation, useGiveFeedbackMutation } = baseApi.injectEndpoints({
  endpoints: (build) => ({
    previewReport: build.query<Preview, { content: string; country: string }>({
      query: (body) => post('/reports/preview', body),
      keepUnusedDataFor: 0,
    }),
    submitReport: build.mutation<Receipt, object>({ query: (body) => post('/reports', body) }),
    giveFeedback: build.mutation<object, Feedback>({ query: (body) => ({ url: '/feedback', method: 'PUT', body }) }),
  }),
});
