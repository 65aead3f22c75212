import type { SharePreview } from '@scamsieve/contracts/shares/share';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Quote } from '../../shared/ui/quote.tsx';
import { SmallPrint, Stack } from '../../shared/ui/stack.tsx';

export function SharedContent({ share }: { share: SharePreview }): ReactNode {
  const { t } = useTranslation('shares');
  return (
    <div>
      <h3>{t(`checked.${share.type}`)}</h3>
      <Stack spacing="tight">
        <Quote>{share.content}</Quote>
        <SmallPrint>{t('masked')}</SmallPrint>
      </Stack>
    </div>
  );
}
