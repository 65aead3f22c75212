import type live from '../../shared/i18n/areas/live/en.json';

declare module '../../shared/i18n/i18n.ts' {
  interface Areas {
    live: typeof live;
  }
}
