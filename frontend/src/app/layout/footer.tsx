import { brandedPath } from '@scamsieve/contracts/site/pages';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { PRODUCT } from '../../shared/product.ts';
import { useSite } from '../../shared/site/use-site.ts';
import styles from './footer.module.css';

const GROUPS = {
  product: {
    '/ai-scan-engine': 'footer.pages.engine',
    '/real-time-protection': 'footer.pages.realTime',
    '/scamsieve-pro': 'footer.pages.pro',
    '/enterprise-solutions': 'footer.pages.enterprise',
    '/extension': 'page.browserExtension',
    '/mobile-app': 'footer.pages.mobile',
    '/api-documentation': 'footer.pages.api',
  },
  resources: {
    '/help-center': 'footer.pages.help',
    '/recovery': 'footer.recovery',
    '/security-blog': 'footer.pages.blog',
    '/report': 'report.title',
    '/scam-database': 'footer.database',
    '/threat-intelligence': 'footer.trends',
    '/appeal': 'footer.appeal',
  },
  company: {
    '/about-scamsieve': 'footer.pages.about',
    '/our-mission': 'footer.pages.mission',
    '/careers': 'footer.pages.careers',
    '/partners': 'footer.pages.partners',
    '/affiliate': 'footer.pages.affiliate',
    '/contact': 'footer.pages.contact',
  },
  legal: {
    '/privacy-policy': 'footer.pages.privacy',
    '/terms-of-service': 'footer.pages.terms',
    '/cookie-settings': 'footer.pages.cookies',
    '/gdpr-compliance': 'footer.pages.gdpr',
    '/responsible-disclosure': 'footer.pages.disclosure',
  },
} as const;

export function Footer(): ReactNode {
  const { t } = useTranslation();
  const { legalName, legalAddress, socialLinks } = useSite();
  return (
    <footer className={styles.footer}>
      <div className="page-width">
        <nav className={styles.groups} aria-label={t('footer.links')}>
          {(Object.keys(GROUPS) as (keyof typeof GROUPS)[]).map((group) => (
            <div key={group}>
              <strong id={`footer-${group}`}>{t(`footer.groups.${group}`)}</strong>
              <ul aria-labelledby={`footer-${group}`}>
                {Object.entries(GROUPS[group]).map(([path, name]) => (
                  <li key={path}>
                    <Link to={brandedPath(path, PRODUCT.name)}>{t(name)}</Link>
                  </li>
                ))}
              </ul>
            </div>
          ))}
        </nav>
        <div className={styles.notes}>
          <p>{t('footer.caution')}</p>
          <p>{t('footer.about')}</p>
          <p className={styles.operator}>
            {legalName && <bdi>{legalName}</bdi>}
            {legalAddress && <bdi>{legalAddress}</bdi>}
            {socialLinks.map((address) => (
              <a key={address} href={address} rel="me noreferrer">
                {new URL(address).hostname.replace(/^www\./u, '')}
              </a>
            ))}
          </p>
        </div>
      </div>
    </footer>
  );
}
