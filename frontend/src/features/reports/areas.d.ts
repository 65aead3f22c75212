import type reports from '../../shared/i18n/areas/reports/en.json';

declare module '../../shared/i18n/i18n.ts' {
  interface Areas {
    reports: typeof reports;
  }
}
