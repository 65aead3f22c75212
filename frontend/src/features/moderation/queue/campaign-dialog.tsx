import type { CampaignDetail } from '@scamsieve/contracts/reports/moderation';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatDate } from '../../../shared/i18n/format.ts';
import { useLanguage } from '../../../shared/i18n/i18n.ts';
import { Dialog } from '../../../shared/ui/dialog.tsx';
import { Quote } from '../../../shared/ui/quote.tsx';
import { SmallPrint, Stack } from '../../../shared/ui/stack.tsx';
import { Loaded } from '../../../shared/ui/waiting.tsx';
import { useGetCampaignQuery } from '../api.ts';
import { Day, Written } from '../cells.tsx';
import styles from '../moderation.module.css';
import { DecisionForm } from './decision-form.tsx';

function Variants({ campaign }: { campaign: CampaignDetail }): ReactNode {
  const { t } = useTranslation(['moderation', 'translation']);
  const language = useLanguage();
  const { content, reports, reporters, expiresAt, latestReports } = campaign;
  return (
    <Stack spacing="tight">
      <Quote>{content}</Quote>
      <SmallPrint>{t('queue.counts', { reports, reporters })}</SmallPrint>
      {expiresAt && <SmallPrint>{t('queue.listedUntil', { date: formatDate(expiresAt, language) })}</SmallPrint>}
      <details className={styles.details}>
        <summary>{t('queue.variants')}</summary>
        <Stack>
          {latestReports.map((report) => (
            <Stack key={report.id} spacing="tight">
              <SmallPrint>
                <Day time={`${report.dateEncountered}T12:00`} /> · {t(`translation:scamTypes.${report.type}`)}
              </SmallPrint>
              <Quote>{report.content}</Quote>
              <Written>{report.additionalInfo}</Written>
            </Stack>
          ))}
        </Stack>
      </details>
    </Stack>
  );
}

export function CampaignDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation('moderation');
  const query = useGetCampaignQuery(id);
  return (
    <Dialog title={t('review')} onClose={onClose}>
      <Loaded query={query}>
        {(campaign) => (
          <>
            <Variants campaign={campaign} />
            <DecisionForm campaign={campaign} onClose={onClose} />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
