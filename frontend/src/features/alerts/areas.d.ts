import type alerts from '../../shared/i18n/areas/alerts/en.json';

declare module '../../shared/i18n/i18n.ts' {
  interface Areas {
    alerts: typeof alerts;
  }
}
