import type { ReportChannels } from '@scamsieve/contracts/recovery/channels';
import { baseApi } from '../../shared/api/base-api.ts';

export const { useReportChannelsQuery } = baseApi.injectEndpoints({
  endpoints: (build) => ({
    reportChannels: build.query<ReportChannels, undefined>({ query: () => '/report-channels' }),
  }),
});
