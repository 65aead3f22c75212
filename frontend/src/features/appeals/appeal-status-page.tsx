import type { Appeal } from '@scamsieve/contracts/reports/appeals';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { asFailure } from '../../shared/api/failure.ts';
import { formatDate } from '../../shared/i18n/format.ts';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import { EmptyState } from '../../shared/ui/empty-state.tsx';
import { TextField } from '../../shared/ui/field.tsx';
import { NarrowPage } from '../../shared/ui/narrow-page.tsx';
import { Notice } from '../../shared/ui/notice.tsx';
import { Quote, Value } from '../../shared/ui/quote.tsx';
import { SmallPrint, Stack } from '../../shared/ui/stack.tsx';
import { Loaded } from '../../shared/ui/waiting.tsx';
import { useGetAppealQuery } from './api.ts';

function Status({ appeal: { id, status, target, answer, createdAt, decidedAt } }: { appeal: Appeal }): ReactNode {
  const { t } = useTranslation('appeals');
  const language = useLanguage();
  return (
    <>
      <Stack spacing="tight">
        <p>{target ? <Value>{target}</Value> : t('wholeEntry')}</p>
        <SmallPrint>
          {t('sent', { date: formatDate(createdAt, language) })}
          {decidedAt && ` · ${t('decided', { date: formatDate(decidedAt, language) })}`}
        </SmallPrint>
      </Stack>
      <Notice tone={status === 'refused' ? 'caution' : 'info'} title={t(`status.${status}`)}>
        <p>{t(`meaning.${status}`)}</p>
      </Notice>
      {answer && (
        <Stack spacing="tight">
          <strong>{t('answer')}</strong>
          <Quote>{answer}</Quote>
        </Stack>
      )}
      <TextField
        label={t('keep')}
        hint={t('keepHint')}
        readOnly
        dir="ltr"
        value={`${location.origin}/appeal/${id}`}
        onFocus={(event) => event.target.select()}
      />
    </>
  );
}

export default function AppealStatusPage(): ReactNode {
  const { t } = useTranslation('appeals');
  const { id = '' } = useParams();
  const query = useGetAppealQuery(id);
  if (['not_found', 'invalid_request'].includes(asFailure(query.error).code)) {
    return (
      <EmptyState wholePage icon={SearchX} title={t('missing')} text={t('missingText')}>
        <title>{t('missing')}</title>
      </EmptyState>
    );
  }
  return (
    <NarrowPage title={t('yours')}>
      <meta name="robots" content="noindex" />
      <Loaded query={query}>{(appeal) => <Status appeal={appeal} />}</Loaded>
    </NarrowPage>
  );
}
