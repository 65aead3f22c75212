import { Rss } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Actions } from '../../../shared/ui/actions.tsx';
import { Button } from '../../../shared/ui/button.tsx';
import { Panel } from '../../../shared/ui/panel.tsx';
import { Loaded } from '../../../shared/ui/waiting.tsx';
import { useGetFeedsQuery } from '../api.ts';
import { FeedDialog } from './feed-dialog.tsx';
import { FeedItem } from './feed-item.tsx';

const POLL_MS = { importing: 1500, idle: 15_000 };

export function FeedsPanel(): ReactNode {
  const { t } = useTranslation('moderation');
  const [isAdding, setIsAdding] = useState(false);
  const feeds = useGetFeedsQuery(undefined);
  // A second subscription, because its pace depends on the first one's answer.
  const pace = feeds.data?.some(({ importing }) => importing) ? 'importing' : 'idle';
  useGetFeedsQuery(undefined, { pollingInterval: POLL_MS[pace] });
  return (
    <Panel icon={Rss} title={t('feeds.title')} text={t('feeds.text')}>
      <Actions>
        <Button variant="primary" aria-haspopup="dialog" onClick={() => setIsAdding(true)}>
          {t('feeds.add')}
        </Button>
      </Actions>
      <Loaded query={feeds}>
        {(items) => (
          <div>
            {items.map((feed) => (
              <FeedItem key={feed.id} feed={feed} />
            ))}
          </div>
        )}
      </Loaded>
      {isAdding && <FeedDialog onClose={() => setIsAdding(false)} />}
    </Panel>
  );
}
