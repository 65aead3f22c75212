import type { Factor } from '@scamsieve/contracts/auth/factors';
import { t } from 'i18next';

export function factorName({ type, name, phoneEnding }: Factor): string {
  if (type === 'phone') return t('factors.phoneEnding', { digits: phoneEnding });
  return name || t('factors.totp');
}
