import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { formatDate, isolate } from '../../shared/i18n/format.ts';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import { Button } from '../../shared/ui/button.tsx';
import { NarrowPage } from '../../shared/ui/narrow-page.tsx';
import { AppealForm } from './appeal-form.tsx';
import { loadOwnAppeals } from './own-appeals.ts';

export default function AppealPage(): ReactNode {
  const { t } = useTranslation(['appeals', 'translation']);
  const language = useLanguage();
  const [own] = useState(loadOwnAppeals);
  const earlier = own.length > 0 && (
    <>
      <strong>{t('own')}</strong>
      {own.map(({ id, target, createdAt }) => (
        <Button key={id} variant="link" asChild>
          <Link
            to={`/appeal/${id}`}
          >{`${isolate(target ?? t('wholeEntry'))} · ${formatDate(createdAt, language)}`}</Link>
        </Button>
      ))}
    </>
  );
  return (
    <NarrowPage title={t('translation:footer.appeal')} text={t('lead')} after={earlier}>
      <AppealForm />
    </NarrowPage>
  );
}
