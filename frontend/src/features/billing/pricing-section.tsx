import { ChevronDown } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { Button } from '../../shared/ui/button.tsx';
import { useDownload } from '../../shared/ui/use-download.ts';
import styles from './plans.module.css';

const load = () => import('./plans.tsx');

export function PricingSection(): ReactNode {
  const { t } = useTranslation();
  const { hash, key } = useLocation();
  const section = useRef<HTMLElement>(null);
  const [loaded, download] = useDownload(load);
  const [isOpen, setIsOpen] = useState(false);

  // Whoever followed a link to the prices should not have to ask for them again.
  useEffect(() => {
    if (hash === '#pricing') void download().then(setIsOpen);
  }, [hash, key, download]);

  useEffect(() => {
    if (isOpen) section.current?.scrollIntoView();
  }, [isOpen]);

  return (
    <section ref={section} id="pricing" className={styles.section} aria-labelledby="pricing-title" tabIndex={-1}>
      <div className={`page-width ${styles.page}`}>
        <div className={styles.invitation}>
          <div>
            <h2 id="pricing-title">{t('plans.title')}</h2>
            <p>{t('plans.lead')}</p>
          </div>
          <Button aria-expanded={isOpen} onClick={() => (isOpen ? setIsOpen(false) : void download().then(setIsOpen))}>
            {t('plans.show')}
            <ChevronDown size={20} />
          </Button>
        </div>
        {isOpen && loaded && <loaded.Plans Heading="h3" />}
      </div>
    </section>
  );
}
