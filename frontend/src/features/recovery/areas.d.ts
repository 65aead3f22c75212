import type recovery from '../../shared/i18n/areas/recovery/en.json';

declare module '../../shared/i18n/i18n.ts' {
  interface Areas {
    recovery: typeof recovery;
  }
}
