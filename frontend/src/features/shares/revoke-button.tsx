import type { Share } from '@scamsieve/contracts/shares/share';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../../shared/api/use-action.ts';
import { Button } from '../../shared/ui/button.tsx';
import { useRevokeShareMutation } from './api.ts';

export function RevokeButton({ share, onRevoked }: { share: Share; onRevoked?: () => void }): ReactNode {
  const { t } = useTranslation('shares');
  const act = useAction();
  const [revoke, { isLoading }] = useRevokeShareMutation();
  return (
    <Button
      busy={isLoading}
      aria-label={`${t('revoke')}: ${share.content}`}
      onClick={() => act(revoke(share.id).unwrap().then(onRevoked), t('revoked'))}
    >
      {t('revoke')}
    </Button>
  );
}
