import type { AuditEntry } from '@scamsieve/contracts/admin/audit';
import type { Branding, BrandingChange } from '@scamsieve/contracts/admin/branding';
import {
  NEXT_CURSOR_HEADER,
  type AdminScan,
  type AdminScanQuery,
  type AdminStats,
} from '@scamsieve/contracts/admin/overview';
import type { QuotaChange, QuotaSettings } from '@scamsieve/contracts/admin/quotas';
import type { DeadLetterAddress, ServiceHealth } from '@scamsieve/contracts/admin/upkeep';
import type { ManagedUser } from '@scamsieve/contracts/admin/users';
import type { Grant } from '@scamsieve/contracts/auth/forms';
import type { LoggedDelivery } from '@scamsieve/contracts/notifications/delivery-log';
import type { Page } from '@scamsieve/contracts/paging';
import { baseApi, post, remove } from '../../shared/api/base-api.ts';
import { thenLoadUser } from '../../shared/session/current-user.ts';

export const FRESH = { refetchOnMountOrArgChange: true };
export const KEPT_FRESH = { ...FRESH, pollingInterval: 15_000 };

export interface ScanPage {
  items: AdminScan[];
  nextCursor: string | null;
}

async function withCursor(response: Response): Promise<unknown> {
  const body: unknown = await response.json();
  return response.ok ? { items: body, nextCursor: response.headers.get(NEXT_CURSOR_HEADER) } : body;
}

export const {
  useGetAdminStatsQuery,
  useGetAdminScansQuery,
  useGetUsersQuery,
  useGrantMutation,
  useGetQuotasQuery,
  useSetQuotasMutation,
  useChangeBrandingMutation,
  useGetHealthQuery,
  useGetDeliveriesQuery,
  useRetryDeliveryMutation,
  useReplayLetterMutation,
  useDiscardLetterMutation,
  useGetAuditLogQuery,
} = baseApi.enhanceEndpoints({ addTagTypes: ['Deliveries', 'Users', 'Health'] }).injectEndpoints({
  endpoints: (build) => ({
    getAdminStats: build.query<AdminStats, undefined>({ query: () => '/admin/stats' }),
    getAdminScans: build.query<ScanPage, AdminScanQuery>({
      query: (params) => ({ url: '/admin/scans', params, responseHandler: withCursor }),
    }),
    getUsers: build.query<ManagedUser[], Page>({
      query: (params) => ({ url: '/admin/users', params }),
      providesTags: ['Users'],
    }),
    grant: build.mutation<object, Grant>({
      query: (body) => post('/admin/grants', body),
      invalidatesTags: ['Users', 'Quota'],
      onQueryStarted: thenLoadUser,
    }),
    getQuotas: build.query<QuotaSettings, undefined>({
      query: () => '/admin/quotas',
      providesTags: ['Quota'],
      keepUnusedDataFor: 0,
    }),
    setQuotas: build.mutation<QuotaSettings, QuotaChange>({
      query: (body) => ({ url: '/admin/quotas', method: 'PUT', body }),
      invalidatesTags: ['Quota'],
    }),
    changeBranding: build.mutation<Branding, BrandingChange>({
      query: (body) => ({ url: '/admin/branding', method: 'PATCH', body }),
    }),
    getDeliveries: build.query<LoggedDelivery[], Page & { status?: LoggedDelivery['status'] }>({
      query: (params) => ({ url: '/admin/deliveries', params }),
      providesTags: ['Deliveries'],
    }),
    retryDelivery: build.mutation<object, string>({
      query: (id) => post(`/admin/deliveries/${id}/retry`),
      invalidatesTags: ['Deliveries'],
    }),
    getHealth: build.query<ServiceHealth[], undefined>({ query: () => '/admin/health', providesTags: ['Health'] }),
    replayLetter: build.mutation<object, DeadLetterAddress>({
      query: ({ service, id }) => post(`/admin/dead-letters/${service}/${id}/replay`),
      invalidatesTags: ['Health'],
    }),
    discardLetter: build.mutation<object, DeadLetterAddress>({
      query: ({ service, id }) => remove(`/admin/dead-letters/${service}/${id}`),
      invalidatesTags: ['Health'],
    }),
    getAuditLog: build.query<AuditEntry[], Page>({ query: (params) => ({ url: '/admin/audit', params }) }),
  }),
});
