import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NarrowPage } from '../../shared/ui/narrow-page.tsx';
import { BlankReportForm } from './blank-report-form.tsx';

export default function ReportPage(): ReactNode {
  const { t } = useTranslation(['translation', 'reports']);
  return (
    <NarrowPage title={t('report.title')} text={t('report.lead')} after={<p>{t('reports:notPolice')}</p>}>
      <BlankReportForm />
    </NarrowPage>
  );
}
