import { REFERRAL_PARAMETER } from '@scamsieve/contracts/affiliate/terms';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { COOKIE_SETTINGS_PATH, useConsent } from '../../shared/consent.ts';
import styles from './consent-gate.module.css';

/** A download that fails must not take the scanner down with it. */
const nothing = (): { default: () => ReactNode } => ({ default: () => null });

const Prompt = lazy(() => import('./prompt.tsx').catch(nothing));
const ReferralClick = lazy(() => import('./referral-click.tsx').catch(nothing));

/** Loads the prompt for a visitor who has yet to choose, and counts a visit by a partner's link. */
export function ConsentGate(): ReactNode {
  const consent = useConsent();
  const { pathname, search } = useLocation();
  // Held while the site is open, because the visitor may agree on a later page.
  const [code] = useState(() => new URLSearchParams(search).get(REFERRAL_PARAMETER));
  return (
    <>
      <Suspense>{code && <ReferralClick code={code} remember={consent?.referral ?? false} />}</Suspense>
      {!consent && pathname !== COOKIE_SETTINGS_PATH && (
        <div className={styles.room}>
          <Suspense>
            <Prompt />
          </Suspense>
        </div>
      )}
    </>
  );
}
