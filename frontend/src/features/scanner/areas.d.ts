import type intake from '../../shared/i18n/areas/intake/en.json';
import type scan from '../../shared/i18n/areas/scan/en.json';

declare module '../../shared/i18n/i18n.ts' {
  interface Areas {
    scan: typeof scan;
    intake: typeof intake;
  }
}
