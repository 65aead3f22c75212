import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { LanguageMenu } from '../../features/preferences/language-menu.tsx';
import { ThemeToggle } from '../../features/preferences/theme-toggle.tsx';
import { PRODUCT } from '../../shared/product.ts';
import { Button } from '../../shared/ui/button.tsx';
import styles from './header.module.css';
import { MobileMenu } from './mobile-menu.tsx';
import { UserMenu } from './user-menu.tsx';

export function Header(): ReactNode {
  const { t } = useTranslation();
  return (
    <header className={styles.header}>
      <div className={`page-width ${styles.bar}`}>
        <Link to="/" className={styles.brand} translate="no">
          <img src={PRODUCT.logo} alt="" width={38} height={38} />
          {PRODUCT.name}
        </Link>
        <LanguageMenu />
        <ThemeToggle />
        <nav className={styles.links} aria-label={t('page.navigation')}>
          <Button variant="quiet" asChild>
            <Link to="/extension">{t('page.extension')}</Link>
          </Button>
          <Button variant="quiet" asChild>
            <Link to="/#pricing">{t('page.pricing')}</Link>
          </Button>
          <UserMenu />
          <Button variant="primary" asChild>
            <Link to="/#scan-section">{t('page.scanNow')}</Link>
          </Button>
        </nav>
        <div className={styles.narrow}>
          <MobileMenu />
        </div>
      </div>
    </header>
  );
}
