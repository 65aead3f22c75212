import { referenceOf, type Ticket } from '@scamsieve/contracts/support/tickets';
import { Inbox, MailCheck, MessageSquareText, Phone } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { RECOVERY_PATH } from '../../shared/recovery-link.ts';
import { useUser } from '../../shared/session/session-slice.ts';
import { useSite } from '../../shared/site/use-site.ts';
import { Actions } from '../../shared/ui/actions.tsx';
import { Button } from '../../shared/ui/button.tsx';
import { Notice } from '../../shared/ui/notice.tsx';
import { PageTitle } from '../../shared/ui/page-title.tsx';
import { Panel, Row, Rows } from '../../shared/ui/panel.tsx';
import { useGetOwnTicketsQuery } from './api.ts';
import styles from './support.module.css';
import { Thread } from './thread.tsx';
import { receiptOf, TicketForm } from './ticket-form.tsx';

function Details(): ReactNode {
  const { t } = useTranslation(['support', 'translation']);
  const { supportEmail, supportPhone, supportHours } = useSite();
  if (!supportEmail && !supportPhone && !supportHours) return null;
  const link = (href: string, text: string): ReactNode => (
    <a className={styles.link} dir="ltr" href={href}>
      {text}
    </a>
  );
  return (
    <Panel icon={Phone} title={t('contact.details')}>
      <Rows>
        {supportEmail && (
          <Row title={t('translation:auth.email')} text={link(`mailto:${supportEmail}`, supportEmail)} />
        )}
        {supportPhone && (
          <Row
            title={t('translation:scanner.tabs.phone')}
            text={link(`tel:${supportPhone.replace(/[^\d+]/gu, '')}`, supportPhone)}
          />
        )}
        {supportHours && <Row title={t('contact.hours')} text={<bdi>{supportHours}</bdi>} />}
      </Rows>
    </Panel>
  );
}

function OwnTickets(): ReactNode {
  const { t } = useTranslation('support');
  const { data: tickets = [] } = useGetOwnTicketsQuery(undefined);
  if (tickets.length === 0) return null;
  return (
    <Panel icon={Inbox} title={t('contact.own')}>
      {tickets.map((ticket) => (
        <article key={ticket.id} className={styles.ticket}>
          <h3>
            <bdi>{referenceOf(ticket.id)}</bdi>
          </h3>
          <Thread ticket={ticket} />
        </article>
      ))}
    </Panel>
  );
}

export default function ContactPage(): ReactNode {
  const { t } = useTranslation(['support', 'faq']);
  const user = useUser();
  const [sent, setSent] = useState<Ticket>();
  const form = useRef<HTMLDivElement>(null);

  function show(ticket: Ticket | undefined): void {
    setSent(ticket);
    // The button that had the focus is about to go.
    form.current?.querySelector('section')?.focus();
  }

  const steps = (
    <Button asChild>
      <Link to={RECOVERY_PATH}>{t('faq:steps')}</Link>
    </Button>
  );
  return (
    <div className={styles.page}>
      <PageTitle title={t('contact.title')} />
      <div ref={form}>
        <Panel icon={sent ? MailCheck : MessageSquareText} title={t(sent ? 'form.sent' : 'contact.write')}>
          {sent ? (
            <>
              <p role="status">{receiptOf(sent)}</p>
              <Actions>
                <Button onClick={() => show(undefined)}>{t('contact.write')}</Button>
              </Actions>
            </>
          ) : (
            <TicketForm onSent={show} />
          )}
        </Panel>
      </div>
      <Notice tone="info" title={t('contact.urgent')} action={steps}>
        <p>{t('contact.urgentText')}</p>
      </Notice>
      <Details />
      {user && <OwnTickets key={user.id} />}
    </div>
  );
}
