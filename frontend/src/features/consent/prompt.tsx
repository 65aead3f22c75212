import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { COOKIE_SETTINGS_PATH } from '../../shared/consent.ts';
import { Button } from '../../shared/ui/button.tsx';
import styles from './prompt.module.css';
import { useChoose } from './use-choose.ts';

/** A strip in the page's flow, so it covers nothing and can be left unanswered. */
export default function Prompt(): ReactNode {
  const { t, i18n } = useTranslation('consent');
  const choose = useChoose();
  if (!i18n.exists('consent:question')) return null;

  function answer(isAllowed: boolean): void {
    choose({ analytics: isAllowed, referral: isAllowed }).catch(() => undefined);
    document.getElementById('main')?.focus({ preventScroll: true });
  }

  return (
    <aside className={styles.prompt} aria-label={t('title')}>
      <div className="page-width">
        <p>
          {t('question')} <Link to={COOKIE_SETTINGS_PATH}>{t('title')}</Link>
        </p>
        <div>
          <Button onClick={() => answer(false)}>{t('refuse')}</Button>
          <Button onClick={() => answer(true)}>{t('allow')}</Button>
        </div>
      </div>
    </aside>
  );
}
