import type lists from '../i18n/areas/lists/en.json';

declare module '../i18n/i18n.ts' {
  interface Areas {
    lists: typeof lists;
  }
}
