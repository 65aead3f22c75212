import { ALERT_TOPICS } from '@scamsieve/contracts/alerts/preferences';
import { BellOff, Link2Off, MailCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router';
import { describeProblem } from '../../shared/api/describe-problem.ts';
import { asFailure } from '../../shared/api/failure.ts';
import { Button } from '../../shared/ui/button.tsx';
import { EmptyState } from '../../shared/ui/empty-state.tsx';
import { useUnsubscribeMutation } from './api.ts';

/** It waits for a press, because mail filters open links, and some run their scripts. */
export default function UnsubscribePage(): ReactNode {
  const { t } = useTranslation('alerts');
  const token = new URLSearchParams(useLocation().hash.slice(1)).get('token')?.trim() ?? '';
  const topic = ALERT_TOPICS.find((name) => token.startsWith(`${name}.`));
  const [unsubscribe, { isLoading, isSuccess, error }] = useUnsubscribeMutation();
  const failure = error && asFailure(error);
  const isBroken = !topic || failure?.code === 'link_expired' || failure?.code === 'invalid_request';

  if (isBroken || isSuccess) {
    const state = isBroken ? 'broken' : 'done';
    const title = t(`unsubscribe.${state}`);
    return (
      <EmptyState wholePage icon={isBroken ? Link2Off : MailCheck} title={title} text={t(`unsubscribe.${state}Text`)}>
        <title>{title}</title>
        <Button asChild>
          {/* A fresh load, so that the profile is not shown as it was before. */}
          <Link to="/profile#alerts" reloadDocument>
            {t('unsubscribe.profile')}
          </Link>
        </Button>
      </EmptyState>
    );
  }
  return (
    <EmptyState wholePage icon={BellOff} title={t('unsubscribe.title')} text={t(`unsubscribe.topics.${topic}`)}>
      <title>{t('unsubscribe.title')}</title>
      {failure && <p role="alert">{describeProblem(failure)}</p>}
      <Button variant="primary" busy={isLoading} onClick={() => void unsubscribe(token)}>
        {t('unsubscribe.confirm')}
      </Button>
    </EmptyState>
  );
}
