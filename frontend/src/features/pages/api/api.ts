import { baseApi } from '../../../shared/api/base-api.ts';
import { endpointsOf, type Endpoint } from './openapi.ts';

export const { useApiRoutesQuery } = baseApi.injectEndpoints({
  endpoints: (build) => ({
    apiRoutes: build.query<Endpoint[], undefined>({ query: () => '/openapi.json', transformResponse: endpointsOf }),
  }),
});
