import type help from '../../shared/i18n/areas/help/en.json';
import type pages from '../../shared/i18n/areas/pages/en.json';

declare module '../../shared/i18n/i18n.ts' {
  interface Areas {
    help: typeof help;
    pages: typeof pages;
  }
}
