import type landing from '../../shared/i18n/areas/landing/en.json';

declare module '../../shared/i18n/i18n.ts' {
  interface Areas {
    landing: typeof landing;
  }
}
