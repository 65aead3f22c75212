import type faq from '../i18n/areas/faq/en.json';

declare module '../i18n/i18n.ts' {
  interface Areas {
    faq: typeof faq;
  }
}
