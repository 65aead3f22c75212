import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { PRODUCT } from '../../../shared/product.ts';
import { Actions } from '../../../shared/ui/actions.tsx';
import { Button } from '../../../shared/ui/button.tsx';
import { Card } from '../../../shared/ui/card.tsx';
import styles from './info-page.module.css';

interface InfoPageProps {
  icon: LucideIcon;
  title: string;
  lead: string;
  /** Buttons under the lead. */
  actions?: ReactNode;
  children: ReactNode;
}

export function InfoPage({ icon: Icon, title, lead, actions, children }: InfoPageProps): ReactNode {
  return (
    <>
      <title>{title.includes(PRODUCT.name) ? title : `${title} · ${PRODUCT.name}`}</title>
      <div className={styles.band}>
        <div className={`page-width ${styles.opening}`}>
          <div className={styles.words}>
            <h1>{title}</h1>
            <p>{lead}</p>
            <Actions>{actions}</Actions>
          </div>
          <span className={styles.emblem}>
            <Icon size={64} strokeWidth={1.25} />
          </span>
        </div>
      </div>
      <div className={`page-width ${styles.body}`}>{children}</div>
    </>
  );
}

export function BandLink({ to, children }: { to: string; children: string }): ReactNode {
  return (
    <Button variant="inverse" asChild>
      <Link to={to}>{children}</Link>
    </Button>
  );
}

export function Callout({ title, text, to, label }: Record<'title' | 'text' | 'to' | 'label', string>): ReactNode {
  return (
    <Card className={styles.callout}>
      <div>
        <h2>{title}</h2>
        <p>{text}</p>
      </div>
      <Button variant="primary" asChild>
        <Link to={to}>{label}</Link>
      </Button>
    </Card>
  );
}

export function Invitation(): ReactNode {
  const { t } = useTranslation(['pages', 'translation']);
  return (
    <Callout {...t('invitation', { returnObjects: true })} to="/#scan-section" label={t('translation:notFound.home')} />
  );
}
