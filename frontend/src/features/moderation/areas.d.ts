import type moderation from '../../shared/i18n/areas/moderation/en.json';

declare module '../../shared/i18n/i18n.ts' {
  interface Areas {
    moderation: typeof moderation;
  }
}
