import type { ReactNode } from 'react';
import { Trans } from 'react-i18next';
import styles from './auth.module.css';

/** The links open a new tab, so that what was typed into the form stays. */
export function Agreement(): ReactNode {
  const links = {
    terms: <a href="/terms-of-service" target="_blank" />,
    privacy: <a href="/privacy-policy" target="_blank" />,
  };
  return (
    <span className={styles.agreement}>
      <Trans i18nKey="auth.agree" components={links} />
    </span>
  );
}
