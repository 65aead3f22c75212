import type support from '../../shared/i18n/areas/support/en.json';

declare module '../../shared/i18n/i18n.ts' {
  interface Areas {
    support: typeof support;
  }
}
