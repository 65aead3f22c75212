import type database from '../../shared/i18n/areas/database/en.json';

declare module '../../shared/i18n/i18n.ts' {
  interface Areas {
    database: typeof database;
  }
}
