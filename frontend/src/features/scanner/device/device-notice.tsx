import type { ScanResult } from '@scamsieve/contracts/scan/result';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../../../shared/ui/notice.tsx';
import { devicePlaceOf } from './place.ts';

export function DeviceNotice({ result }: { result: ScanResult }): ReactNode {
  const { t } = useTranslation('scan');
  const place = devicePlaceOf(result);
  if (!place) return null;
  return (
    <Notice tone={place === 'private' ? 'info' : 'caution'} title={t('device.title')}>
      <p>{t(`device.${place}`)}</p>
    </Notice>
  );
}
