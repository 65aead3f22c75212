import type admin from '../../shared/i18n/areas/admin/en.json';
import type deliveries from '../../shared/i18n/areas/deliveries/en.json';

declare module '../../shared/i18n/i18n.ts' {
  interface Areas {
    admin: typeof admin;
    deliveries: typeof deliveries;
  }
}
