import { OFFERS, TRIAL_DAYS } from '@scamsieve/contracts/billing/plans';
import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { formatPrice } from '../../shared/i18n/format.ts';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import { useGetOptionsQuery, useGetQuotaQuery } from '../../shared/session/api.ts';
import { LoginLink } from '../../shared/session/login-link.tsx';
import { useUser } from '../../shared/session/session-slice.ts';
import { useShowUpgrade } from '../../shared/session/upgrade-slice.ts';
import { Badge } from '../../shared/ui/badge.tsx';
import { Button } from '../../shared/ui/button.tsx';
import { Card } from '../../shared/ui/card.tsx';
import { FeatureList, ProFeatures } from './feature-list.tsx';
import { canStartTrial, offerPrice, PLAN_NAMES, yearlySaving } from './offers.ts';
import { PaymentsNotice } from './payments-notice.tsx';
import styles from './plans.module.css';
import { useCheckout } from './use-checkout.ts';
import { useWithLogin } from './use-with-login.ts';

interface PlanProps {
  name: string;
  cents: number;
  note: ReactNode;
  isCurrent: boolean;
  features: ReactNode;
  children: ReactNode;
}

/** `Heading` is one level below the page's or the section's own. */
export function Plans({ Heading }: { Heading: 'h2' | 'h3' }): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  const language = useLanguage();
  const user = useUser();
  const withLogin = useWithLogin();
  const showUpgrade = useShowUpgrade();
  const { tryCheckout, isBusy } = useCheckout();
  const freeScans = useGetQuotaQuery(undefined).data?.freeDailyLimit;
  const canBuy = useGetOptionsQuery(undefined).data?.billing !== 'off' && user?.role !== 'premium';
  const hasTrial = canStartTrial(user);

  const plan = ({ name, cents, note, isCurrent, features, children }: PlanProps, index: number): ReactNode => (
    <Card key={index} className={styles.plan} aria-labelledby={id + index}>
      <div className={styles.name}>
        <Heading id={id + index}>{name}</Heading>
        {isCurrent && <Badge tone="calm">{t('plans.current')}</Badge>}
      </div>
      <div>
        <p className={styles.price}>
          <strong>{formatPrice(cents, language)}</strong> {cents > 0 && t('plans.perMonth')}
        </p>
        <p className={styles.note}>{note}</p>
      </div>
      {features}
      <div className={styles.buttons}>
        {children}
        {isCurrent && cents > 0 && (
          <Button asChild>
            <Link to="/profile">{t('billing.title')}</Link>
          </Button>
        )}
      </div>
    </Card>
  );

  const plans: PlanProps[] = [
    {
      name: t('quota.role.free'),
      cents: 0,
      note: t('plans.noCard'),
      isCurrent: user?.role === 'free',
      features: (
        <FeatureList
          included={[
            ...(freeScans === undefined ? [] : [t('plans.dailyScans', { count: freeScans })]),
            t('plans.everyKind'),
            t('plans.sameChecks'),
          ]}
        />
      ),
      children: !user && (
        <Button asChild>
          <LoginLink tab="register">{t('auth.createAccount')}</LoginLink>
        </Button>
      ),
    },
    {
      name: PLAN_NAMES.pro,
      cents: OFFERS.pro_monthly.cents,
      note: (
        <>
          {offerPrice('pro_yearly', language)} <Badge tone="calm">{yearlySaving(language)}</Badge>
        </>
      ),
      isCurrent: user?.plan === 'pro',
      features: <ProFeatures />,
      children: (
        <>
          {hasTrial && (
            <Button variant="primary" onClick={() => withLogin(() => showUpgrade('trial'))}>
              {t('trial.offer', { days: TRIAL_DAYS })}
            </Button>
          )}
          {canBuy && (
            <Button
              variant={hasTrial ? 'secondary' : 'primary'}
              onClick={() => withLogin(() => showUpgrade('premium'))}
            >
              {t('upgrade.toPro')}
            </Button>
          )}
        </>
      ),
    },
    {
      name: PLAN_NAMES.family,
      cents: OFFERS.family_monthly.cents,
      note: t('plans.familyNote'),
      isCurrent: user?.plan === 'family',
      features: <ProFeatures plan="family" />,
      children: canBuy && (
        <Button busy={isBusy} onClick={() => withLogin(() => tryCheckout('family_monthly'))}>
          {t('plans.choose', { name: PLAN_NAMES.family })}
        </Button>
      ),
    },
  ];

  return (
    <div className={styles.plans}>
      <div className={styles.columns}>{plans.map(plan)}</div>
      <Card className={`${styles.invitation} ${styles.enterprise}`}>
        <div>
          <div className={styles.name}>
            <Heading>Enterprise</Heading>
          </div>
          <p>{t('plans.enterprise')}</p>
        </div>
        <Button asChild>
          <Link to="/enterprise-solutions">{t('footer.pages.enterprise')}</Link>
        </Button>
      </Card>
      <p className={styles.smallPrint}>{t('plans.smallPrint')}</p>
      <PaymentsNotice />
    </div>
  );
}
