import type { Share, SharedResult } from '@scamsieve/contracts/shares/share';
import { Unlink } from 'lucide-react';
import { useState, type ComponentType, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { asFailure } from '../../shared/api/failure.ts';
import { formatDate } from '../../shared/i18n/format.ts';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import { Button } from '../../shared/ui/button.tsx';
import { EmptyState } from '../../shared/ui/empty-state.tsx';
import { Notice } from '../../shared/ui/notice.tsx';
import { PageTitle } from '../../shared/ui/page-title.tsx';
import { Stack } from '../../shared/ui/stack.tsx';
import { Loaded } from '../../shared/ui/waiting.tsx';
import { useGetOwnSharesQuery, useGetShareQuery } from './api.ts';
import { RevokeButton } from './revoke-button.tsx';
import { SharedContent } from './shared-content.tsx';

function MakerNotice({ share, onRevoked }: { share: Share; onRevoked: () => void }): ReactNode {
  const { t } = useTranslation('shares');
  const language = useLanguage();
  const { data: own } = useGetOwnSharesQuery({ search: share.id, limit: 1, offset: 0 });
  if (own?.[0]?.id !== share.id) return null;
  return (
    <Notice tone="info" title={t('yours')} action={<RevokeButton share={share} onRevoked={onRevoked} />}>
      <p>{t('expires', { date: formatDate(share.expiresAt, language) })}</p>
    </Notice>
  );
}

interface ShareScreenProps {
  id: string;
  ResultCard: ComponentType<{ result: SharedResult; undecidedTitle: string; children: ReactNode }>;
}

export function ShareScreen({ id, ResultCard }: ShareScreenProps): ReactNode {
  const { t } = useTranslation('shares');
  const language = useLanguage();
  const query = useGetShareQuery(id);
  const [isRevoked, setIsRevoked] = useState(false);
  const toScanner = (
    <Button variant="primary" asChild>
      <Link to="/#scan-tool">{t('checkOwn')}</Link>
    </Button>
  );

  if (isRevoked || asFailure(query.error).code === 'not_found') {
    return (
      <EmptyState wholePage icon={Unlink} title={t('gone')} text={t('goneText')}>
        <title>{t('gone')}</title>
        {toScanner}
      </EmptyState>
    );
  }
  return (
    <Stack spacing="page">
      <Loaded query={query}>
        {(share) => (
          <>
            <PageTitle title={t('title')} text={t('lead', { date: formatDate(share.timestamp, language) })} />
            <ResultCard result={share.result} undecidedTitle={t('undecided')}>
              <SharedContent share={share} />
            </ResultCard>
            <Notice tone="info" title={t('notYours')} action={toScanner}>
              <p>{t('notYoursText')}</p>
            </Notice>
            <MakerNotice share={share} onRevoked={() => setIsRevoked(true)} />
          </>
        )}
      </Loaded>
    </Stack>
  );
}
