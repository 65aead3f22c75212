import { Signpost } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { Button } from '../../shared/ui/button.tsx';
import { EmptyState } from '../../shared/ui/empty-state.tsx';

export function NotFoundPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <EmptyState wholePage icon={Signpost} title={t('notFound.title')} text={t('notFound.text')}>
      <title>{t('notFound.title')}</title>
      <meta name="robots" content="noindex" />
      <Button variant="primary" asChild>
        <Link to="/#scan-section">{t('notFound.home')}</Link>
      </Button>
    </EmptyState>
  );
}
