import type { QueuedTicket, Ticket, TicketRequest } from '@scamsieve/contracts/support/tickets';
import { baseApi, post } from '../../shared/api/base-api.ts';
import type { ListQuery } from '../../shared/ui/paged-list.tsx';

export const {
  useOpenTicketMutation,
  useGetOwnTicketsQuery,
  useGetTicketsQuery,
  useAnswerTicketMutation,
  useCloseTicketMutation,
} = baseApi.enhanceEndpoints({ addTagTypes: ['Tickets'] }).injectEndpoints({
  endpoints: (build) => ({
    openTicket: build.mutation<Ticket, TicketRequest>({
      query: (body) => post('/support/tickets', body),
      invalidatesTags: ['Tickets'],
    }),
    getOwnTickets: build.query<Ticket[], undefined>({
      query: () => '/support/tickets',
      providesTags: ['Tickets'],
      keepUnusedDataFor: 0,
    }),
    getTickets: build.query<QueuedTicket[], ListQuery<Pick<Ticket, 'status'>>>({
      query: (params) => ({ url: '/admin/tickets', params }),
      providesTags: ['Tickets'],
      keepUnusedDataFor: 0,
    }),
    answerTicket: build.mutation<QueuedTicket, { id: string; text: string }>({
      query: ({ id, text }) => post(`/admin/tickets/${id}/answers`, { text }),
      invalidatesTags: ['Tickets'],
    }),
    closeTicket: build.mutation<QueuedTicket, string>({
      query: (id) => post(`/admin/tickets/${id}/close`),
      invalidatesTags: ['Tickets'],
    }),
  }),
});
