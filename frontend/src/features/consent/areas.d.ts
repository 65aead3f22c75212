import type consent from '../../shared/i18n/areas/consent/en.json';
import type cookies from '../../shared/i18n/areas/cookies/en.json';

declare module '../../shared/i18n/i18n.ts' {
  interface Areas {
    consent: typeof consent;
    cookies: typeof cookies;
  }
}
