import type appeals from '../../shared/i18n/areas/appeals/en.json';

declare module '../../shared/i18n/i18n.ts' {
  interface Areas {
    appeals: typeof appeals;
  }
}
