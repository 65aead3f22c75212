import type affiliate from '../../shared/i18n/areas/affiliate/en.json';
import type partners from '../../shared/i18n/areas/partners/en.json';

declare module '../../shared/i18n/i18n.ts' {
  interface Areas {
    affiliate: typeof affiliate;
    partners: typeof partners;
  }
}
