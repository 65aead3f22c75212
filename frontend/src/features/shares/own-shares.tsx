import { Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { formatDate } from '../../shared/i18n/format.ts';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import { Actions } from '../../shared/ui/actions.tsx';
import { Button } from '../../shared/ui/button.tsx';
import { PagedList, usePaging } from '../../shared/ui/paged-list.tsx';
import { Panel, Row, Rows } from '../../shared/ui/panel.tsx';
import { useGetOwnSharesQuery } from './api.ts';
import { RevokeButton } from './revoke-button.tsx';

/** Shown only to someone who has shared something. */
export function OwnShares(): ReactNode {
  const { t } = useTranslation('shares');
  const language = useLanguage();
  const paging = usePaging();
  const shares = useGetOwnSharesQuery(paging.query);
  if (paging.page === 0 && !shares.data?.length) return null;
  return (
    <Panel icon={Share2} title={t('own')}>
      <PagedList paging={paging} query={shares} empty={null}>
        {(items) => (
          <Rows>
            {items.map((share) => (
              <Row
                key={share.id}
                title={share.content}
                text={t('expires', { date: formatDate(share.expiresAt, language) })}
              >
                <Actions>
                  <Button asChild>
                    <Link to={`/report/${share.id}`}>{t('open')}</Link>
                  </Button>
                  <RevokeButton share={share} />
                </Actions>
              </Row>
            ))}
          </Rows>
        )}
      </PagedList>
    </Panel>
  );
}
