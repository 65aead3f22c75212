import { MonitorSmartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../../shared/api/use-action.ts';
import { formatDate } from '../../shared/i18n/format.ts';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import { Actions } from '../../shared/ui/actions.tsx';
import { Badge } from '../../shared/ui/badge.tsx';
import { Button } from '../../shared/ui/button.tsx';
import { Panel, Row, Rows } from '../../shared/ui/panel.tsx';
import { Loaded } from '../../shared/ui/waiting.tsx';
import { FRESH, useEndSessionsMutation, useGetSessionsQuery } from './api.ts';

export function SessionsPanel(): ReactNode {
  const { t } = useTranslation();
  const language = useLanguage();
  const run = useAction();
  const sessions = useGetSessionsQuery(undefined, FRESH);
  const [end, ending] = useEndSessionsMutation();

  const endButton = (label: string, id?: string, device?: string): ReactNode => (
    <Button
      aria-label={device && `${label}: ${device}`}
      busy={ending.isLoading && ending.originalArgs === id}
      onClick={() => run(end(id).unwrap(), t('auth.loggedOut'))}
    >
      {label}
    </Button>
  );

  return (
    <Panel id="sessions" icon={MonitorSmartphone} title={t('sessions.title')} text={t('sessions.text')}>
      <Loaded query={sessions}>
        {({ items }) => (
          <>
            <Rows>
              {items.map(({ id, current, device, lastUsedAt }) => (
                <Row
                  key={id}
                  title={device || t('sessions.unknown')}
                  badge={current && <Badge tone="calm">{t('sessions.current')}</Badge>}
                  text={t('sessions.lastUsed', { date: formatDate(lastUsedAt, language) })}
                >
                  {!current && endButton(t('danger.signOut'), id, device || t('sessions.unknown'))}
                </Row>
              ))}
            </Rows>
            {items.length > 1 && <Actions>{endButton(t('sessions.endOthers'))}</Actions>}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
