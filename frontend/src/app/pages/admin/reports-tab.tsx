import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Sections, type Section } from '../../../features/admin/sections.tsx';
import { AppealsPanel } from '../../../features/moderation/appeals-panel.tsx';
import { FeedbackPanel } from '../../../features/moderation/feedback-panel.tsx';
import { QueuePanel } from '../../../features/moderation/queue/queue-panel.tsx';
import { TicketsPanel } from '../../../features/support/tickets-panel.tsx';

export function ReportsTab(): ReactNode {
  const { t } = useTranslation(['admin', 'moderation', 'support']);
  const sections: Section[] = [
    { id: 'queue', title: t('moderation:queue.title'), panel: <QueuePanel /> },
    { id: 'appeals', title: t('moderation:appeals.title'), panel: <AppealsPanel /> },
    { id: 'feedback', title: t('moderation:feedback.title'), panel: <FeedbackPanel /> },
    { id: 'support', title: t('support:queue.title'), panel: <TicketsPanel /> },
  ];
  return <Sections label={t('tabs.reports')} sections={sections} />;
}
