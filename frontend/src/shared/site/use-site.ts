import type { Site } from '@scamsieve/contracts/site/site';
import { baseApi } from '../api/base-api.ts';

const NOTHING_SET: Site = { socialLinks: [] };

const { useSiteQuery } = baseApi.injectEndpoints({
  endpoints: (build) => ({ site: build.query<Site, undefined>({ query: () => '/site' }) }),
});

/** The operator's details. Each is shown only when set, so none is known until the server has answered. */
export function useSite(): Site {
  return useSiteQuery(undefined).data ?? NOTHING_SET;
}
