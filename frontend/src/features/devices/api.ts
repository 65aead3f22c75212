import type { DeviceList, ExtensionOffers, PairingCode } from '@scamsieve/contracts/devices/devices';
import { baseApi, post, remove } from '../../shared/api/base-api.ts';

export const { useGetDevicesQuery, useStartPairingMutation, useRemoveDeviceMutation, useGetOffersQuery } = baseApi
  .enhanceEndpoints({ addTagTypes: ['Devices'] })
  .injectEndpoints({
    endpoints: (build) => ({
      getDevices: build.query<DeviceList, undefined>({ query: () => '/devices', providesTags: ['Devices', 'Billing'] }),
      startPairing: build.mutation<PairingCode, undefined>({ query: () => post('/devices/pairing-code') }),
      removeDevice: build.mutation<object, string>({
        query: (id) => remove(`/devices/${id}`),
        invalidatesTags: ['Devices'],
      }),
      getOffers: build.query<ExtensionOffers, undefined>({ query: () => '/extension' }),
    }),
  });
