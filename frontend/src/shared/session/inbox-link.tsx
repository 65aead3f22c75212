import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../ui/button.tsx';
import { useGetOptionsQuery } from './api.ts';

/** Shows only on a server that keeps its mail instead of sending it. */
export function InboxLink(): ReactNode {
  const { t } = useTranslation();
  const { data: options } = useGetOptionsQuery(undefined);
  if (!options?.localInbox) return null;
  return (
    <Button asChild>
      <a href="/inbox" target="_blank" rel="noreferrer">
        <Inbox size={20} />
        {t('verify.inbox')}
      </a>
    </Button>
  );
}
