import type { Subscription } from '@scamsieve/contracts/billing/billing';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../../../shared/api/use-action.ts';
import { Actions } from '../../../shared/ui/actions.tsx';
import { Button } from '../../../shared/ui/button.tsx';
import { Row, Rows } from '../../../shared/ui/panel.tsx';
import { Loaded } from '../../../shared/ui/waiting.tsx';
import { useGetBillingQuery, usePlayDemoMutation } from '../api.ts';
import { SubscriptionRow } from '../subscription-row.tsx';

const EVENTS = ['renew', 'fail_payment', 'end', 'refund'] as const;

function Controls({ subscription }: { subscription: Subscription }): ReactNode {
  const { t } = useTranslation();
  const run = useAction();
  const [play, { isLoading, originalArgs }] = usePlayDemoMutation();
  const isRunning = subscription.status === 'active' || subscription.status === 'past_due';

  const button = (action: (typeof EVENTS)[number] | 'cancel' | 'resume', key: string = action): ReactNode => (
    <Button
      key={key}
      busy={isLoading && originalArgs?.action === action}
      onClick={() => run(play({ action }).unwrap(), t('demo.updated'))}
    >
      {t(`demo.${action}`)}
    </Button>
  );

  return (
    <Rows>
      <SubscriptionRow subscription={subscription}>
        {isRunning && button(subscription.renews ? 'cancel' : 'resume', 'renewal')}
      </SubscriptionRow>
      {isRunning && (
        <Row title={t('demo.simulate')}>
          <Actions>{EVENTS.map((event) => button(event))}</Actions>
        </Row>
      )}
    </Rows>
  );
}

export function DemoPortal(): ReactNode {
  const { t } = useTranslation();
  const billing = useGetBillingQuery(undefined, { refetchOnMountOrArgChange: true });
  return (
    <Loaded query={billing}>
      {({ subscription }) =>
        subscription ? <Controls subscription={subscription} /> : <p>{t('problems.no_subscription')}</p>
      }
    </Loaded>
  );
}
