import type checkup from '../../shared/i18n/areas/checkup/en.json';

declare module '../../shared/i18n/i18n.ts' {
  interface Areas {
    checkup: typeof checkup;
  }
}
