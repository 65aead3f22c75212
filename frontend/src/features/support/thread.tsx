import type { Ticket } from '@scamsieve/contracts/support/tickets';
import { Fragment, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatDate } from '../../shared/i18n/format.ts';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import { Badge } from '../../shared/ui/badge.tsx';
import { Quote } from '../../shared/ui/quote.tsx';
import { SmallPrint, Stack } from '../../shared/ui/stack.tsx';

const TONES = { open: 'caution', answered: 'calm', closed: 'neutral' } as const;

export function Status({ status }: Pick<Ticket, 'status'>): ReactNode {
  const { t } = useTranslation('support');
  return <Badge tone={TONES[status]}>{t(`statuses.${status}`)}</Badge>;
}

/** A request and its answers. */
export function Thread({ ticket: { status, message, createdAt, answers } }: { ticket: Ticket }): ReactNode {
  const { t } = useTranslation('support');
  const language = useLanguage();
  return (
    <Stack spacing="tight">
      <SmallPrint>
        {formatDate(createdAt, language)} <Status status={status} />
      </SmallPrint>
      <Quote>{message}</Quote>
      {answers.map(({ text, at }) => (
        <Fragment key={at}>
          <SmallPrint>{`${t('answer')} · ${formatDate(at, language)}`}</SmallPrint>
          <Quote>{text}</Quote>
        </Fragment>
      ))}
    </Stack>
  );
}
