import type shares from '../../shared/i18n/areas/shares/en.json';

declare module '../../shared/i18n/i18n.ts' {
  interface Areas {
    shares: typeof shares;
  }
}
