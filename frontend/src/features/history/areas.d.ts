import type history from '../../shared/i18n/areas/history/en.json';

declare module '../../shared/i18n/i18n.ts' {
  interface Areas {
    history: typeof history;
  }
}
