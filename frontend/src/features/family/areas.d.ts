import type family from '../../shared/i18n/areas/family/en.json';

declare module '../../shared/i18n/i18n.ts' {
  interface Areas {
    family: typeof family;
  }
}
