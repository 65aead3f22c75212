import { isPro } from '@scamsieve/contracts/billing/plans';
import { Lock, MonitorCheck } from 'lucide-react';
import { Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useSession } from '../../shared/session/session-slice.ts';
import { useShowUpgrade } from '../../shared/session/upgrade-slice.ts';
import { Actions } from '../../shared/ui/actions.tsx';
import { Button } from '../../shared/ui/button.tsx';
import { optional } from '../../shared/ui/on-demand.tsx';
import { Panel } from '../../shared/ui/panel.tsx';
import { Waiting } from '../../shared/ui/waiting.tsx';
import styles from './checkup.module.css';

const Checkup = optional(() => import('./checkup.tsx'));

function Locked(): ReactNode {
  const { t } = useTranslation(['checkup', 'translation']);
  const showUpgrade = useShowUpgrade();
  return (
    <div className={styles.locked}>
      <Lock size={28} />
      <strong>{t('locked')}</strong>
      <Actions>
        <Button variant="primary" aria-haspopup="dialog" onClick={() => showUpgrade('proFeature')}>
          {t('translation:upgrade.toPro')}
        </Button>
        <Button asChild>
          <Link to="/#pricing">{t('viewPlans')}</Link>
        </Button>
      </Actions>
    </div>
  );
}

export function CheckupCard(): ReactNode {
  const { t } = useTranslation('checkup');
  const { user, status } = useSession();
  return (
    <Panel id="checkup" icon={MonitorCheck} title={t('title')} text={t('text')}>
      {status === 'loading' && <Waiting />}
      {status !== 'loading' && !(user && isPro(user.role)) && <Locked />}
      {user && isPro(user.role) && (
        <Suspense fallback={<Waiting />}>
          <Checkup key={user.id} user={user} />
        </Suspense>
      )}
    </Panel>
  );
}
