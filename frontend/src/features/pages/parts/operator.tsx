import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useSite } from '../../../shared/site/use-site.ts';
import styles from './operator.module.css';

export type Desk = 'supportEmail' | 'privacyEmail' | 'securityEmail';

/** Who runs the site, as far as they have said, and the contact form, which is always there. */
export function Operator({ desk, formLabel }: { desk: Desk; formLabel?: string }): ReactNode {
  const { t } = useTranslation();
  const { legalName, legalAddress, [desk]: email } = useSite();
  return (
    <address className={styles.operator}>
      {legalName && <strong dir="auto">{legalName}</strong>}
      {legalAddress && <span dir="auto">{legalAddress}</span>}
      {email && (
        <a href={`mailto:${email}`} dir="ltr">
          {email}
        </a>
      )}
      <Link to="/contact">{formLabel ?? t('footer.pages.contact')}</Link>
    </address>
  );
}
