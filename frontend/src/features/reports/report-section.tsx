import { ChevronDown } from 'lucide-react';
import { Suspense, useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { Button } from '../../shared/ui/button.tsx';
import { Card } from '../../shared/ui/card.tsx';
import { useDownload } from '../../shared/ui/use-download.ts';
import { Waiting } from '../../shared/ui/waiting.tsx';
import styles from './reports.module.css';

const load = () => import('./blank-report-form.tsx');

export function ReportSection(): ReactNode {
  const { t } = useTranslation();
  const { hash, key } = useLocation();
  const [loaded, download] = useDownload(load);
  const [isOpen, setIsOpen] = useState(false);

  useEffect(() => {
    if (hash === '#report') void download().then(setIsOpen);
  }, [hash, key, download]);

  // Closing only hides the form, so that nothing typed is lost.
  return (
    <section id="report" className={styles.section} aria-labelledby="report-title" tabIndex={-1}>
      <div className={`page-width ${styles.invitation}`}>
        <div>
          <h2 id="report-title">{t('report.title')}</h2>
          <p>{t('report.lead')}</p>
        </div>
        <Button aria-expanded={isOpen} onClick={() => (isOpen ? setIsOpen(false) : void download().then(setIsOpen))}>
          {t('report.show')}
          <ChevronDown size={20} />
        </Button>
        {loaded && (
          <div className={styles.opened} hidden={!isOpen}>
            <Card className={styles.card}>
              <Suspense fallback={<Waiting />}>
                <loaded.BlankReportForm />
              </Suspense>
            </Card>
          </div>
        )}
      </div>
    </section>
  );
}
