import type devices from '../../shared/i18n/areas/devices/en.json';

declare module '../../shared/i18n/i18n.ts' {
  interface Areas {
    devices: typeof devices;
  }
}
