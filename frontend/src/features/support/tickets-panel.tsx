import { MAX_NOTE_LENGTH } from '@scamsieve/contracts/reports/report';
import {
  referenceOf,
  TICKET_STATUSES,
  ticketAnswerSchema,
  type QueuedTicket,
} from '@scamsieve/contracts/support/tickets';
import { LifeBuoy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../../shared/api/use-action.ts';
import { Form } from '../../shared/forms/form.tsx';
import { useForm } from '../../shared/forms/use-form.ts';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import { useToast } from '../../shared/toasts/toast-slice.ts';
import { Badge } from '../../shared/ui/badge.tsx';
import { Button } from '../../shared/ui/button.tsx';
import { Dialog } from '../../shared/ui/dialog.tsx';
import { EmptyState } from '../../shared/ui/empty-state.tsx';
import { TextAreaField } from '../../shared/ui/field.tsx';
import { FilterField, Filters, SearchField } from '../../shared/ui/list-controls.tsx';
import { PagedList, usePaging } from '../../shared/ui/paged-list.tsx';
import { Panel } from '../../shared/ui/panel.tsx';
import { Table, type Column } from '../../shared/ui/table.tsx';
import { useAnswerTicketMutation, useCloseTicketMutation, useGetTicketsQuery } from './api.ts';
import styles from './support.module.css';
import { Status, Thread } from './thread.tsx';

function Sender({ ticket: { email, emailVerified, role } }: { ticket: QueuedTicket }): ReactNode {
  const { t } = useTranslation(['support', 'translation']);
  return (
    <p className={styles.sender}>
      <bdi>{email}</bdi>{' '}
      <Badge tone={role === 'premium' ? 'info' : 'neutral'}>{t(`translation:quota.role.${role}`)}</Badge>{' '}
      {!emailVerified && <Badge tone="caution">{t('queue.unverified')}</Badge>}
    </p>
  );
}

function AnswerDialog({ ticket, onClose }: { ticket: QueuedTicket; onClose: () => void }): ReactNode {
  const { t } = useTranslation(['support', 'translation']);
  const languages = new Intl.DisplayNames(useLanguage(), { type: 'language' });
  const toast = useToast();
  const act = useAction();
  const [answer] = useAnswerTicketMutation();
  const [close] = useCloseTicketMutation();
  const form = useForm({
    initialValues: { text: '' },
    schema: ticketAnswerSchema,
    async onSubmit({ text }) {
      await answer({ id: ticket.id, text }).unwrap();
      onClose();
      toast({ title: t('statuses.answered') });
    },
  });

  function dismiss(): void {
    onClose();
    act(close(ticket.id).unwrap(), t('statuses.closed'));
  }

  return (
    <Dialog title={referenceOf(ticket.id)} onClose={onClose}>
      <Sender ticket={ticket} />
      <Thread ticket={ticket} />
      <Form form={form} submitLabel={t('queue.send')} onCancel={onClose}>
        <TextAreaField
          label={t('answer')}
          hint={t('translation:preferences.language', { name: languages.of(ticket.language) })}
          rows={5}
          dir="auto"
          maxLength={MAX_NOTE_LENGTH}
          {...form.field('text')}
        />
      </Form>
      {ticket.status === 'open' && (
        <Button variant="link" onClick={dismiss}>
          {t('queue.close')}
        </Button>
      )}
    </Dialog>
  );
}

export function TicketsPanel(): ReactNode {
  const { t } = useTranslation(['support', 'moderation', 'lists']);
  const language = useLanguage();
  const paging = usePaging<Pick<QueuedTicket, 'status'>>({ status: 'open' });
  const tickets = useGetTicketsQuery(paging.query);
  const [opened, setOpened] = useState<QueuedTicket>();
  const columns: Column<QueuedTicket>[] = [
    { title: t('queue.sender'), kind: 'text', cell: (ticket) => <Sender ticket={ticket} /> },
    {
      title: t('queue.request'),
      kind: 'text',
      cell: ({ message }) => (
        <span className={styles.excerpt} dir="auto" translate="no">
          {message}
        </span>
      ),
    },
    {
      title: t('moderation:date'),
      cell: ({ createdAt }) =>
        new Date(createdAt).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' }),
    },
    { title: t('moderation:status'), cell: ({ status }) => <Status status={status} /> },
    {
      title: t('moderation:action'),
      cell: (ticket) => (
        <Button
          aria-haspopup="dialog"
          aria-label={`${t('moderation:review')}: ${referenceOf(ticket.id)}`}
          onClick={() => setOpened(ticket)}
        >
          {t('moderation:review')}
        </Button>
      ),
    },
  ];
  return (
    <Panel icon={LifeBuoy} title={t('queue.title')} text={t('queue.text')}>
      <Filters>
        <SearchField onSearch={(search) => paging.filter({ search })} />
        <FilterField
          label={t('moderation:status')}
          choices={TICKET_STATUSES}
          nameOf={(status) => t(`statuses.${status}`)}
          value={paging.query.status}
          onChange={(status) => paging.filter({ status })}
        />
      </Filters>
      <PagedList
        paging={paging}
        query={tickets}
        empty={<EmptyState icon={LifeBuoy} title={t('moderation:nothingWaiting')} text={t('queue.empty')} />}
      >
        {(items) => <Table label={t('queue.title')} columns={columns} items={items} keyOf={({ id }) => id} />}
      </PagedList>
      {opened && <AnswerDialog ticket={opened} onClose={() => setOpened(undefined)} />}
    </Panel>
  );
}
