import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Outlet } from 'react-router';
import { Header } from './header.tsx';
import styles from './layout.module.css';
import { useScrollOnNavigation } from './use-scroll-on-navigation.ts';

export function Layout(): ReactNode {
  const { t } = useTranslation();
  useScrollOnNavigation();
  return (
    <div className={styles.layout}>
      <a className={styles.skip} href="#main">
        {t('page.skip')}
      </a>
      <Header />
      <main id="main" tabIndex={-1}>
        <Outlet />
      </main>
      <footer className={styles.footer}>
        <div className="page-width">
          <p>{t('footer.caution')}</p>
          <p>{t('footer.about')}</p>
        </div>
      </footer>
    </div>
  );
}
