import { ArrowUp } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { Button } from '../../shared/ui/button.tsx';
import styles from './sections.module.css';

/** The closing call to action. */
export function Invitation(): ReactNode {
  const { t } = useTranslation(['landing', 'translation']);
  const titleId = useId();
  return (
    <section className={styles.invitation} aria-labelledby={titleId}>
      <h2 id={titleId}>{t('invitation.title')}</h2>
      <p>{t('invitation.text')}</p>
      <Button variant="inverse" size="large" asChild>
        <Link to="/#scan-tool">
          {t('translation:page.scanNow')}
          <ArrowUp size={22} />
        </Link>
      </Button>
    </section>
  );
}
