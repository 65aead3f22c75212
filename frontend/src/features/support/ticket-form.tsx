import { MAX_NOTE_LENGTH } from '@scamsieve/contracts/reports/report';
import {
  guestTicketRequestSchema,
  referenceOf,
  ticketRequestSchema,
  type Ticket,
} from '@scamsieve/contracts/support/tickets';
import i18next from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { EmailField } from '../../shared/forms/account-fields.tsx';
import { Form } from '../../shared/forms/form.tsx';
import { useForm } from '../../shared/forms/use-form.ts';
import { isolate } from '../../shared/i18n/format.ts';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import { useUser } from '../../shared/session/session-slice.ts';
import { useSite } from '../../shared/site/use-site.ts';
import { TextAreaField } from '../../shared/ui/field.tsx';
import { SmallPrint } from '../../shared/ui/stack.tsx';
import { useOpenTicketMutation } from './api.ts';

export const receiptOf = ({ id, email }: Ticket): string =>
  i18next.t('form.receipt', { ns: 'support', reference: isolate(referenceOf(id)), email: isolate(email) });

interface TicketFormProps {
  draft?: string;
  onSent: (ticket: Ticket) => void;
  onCancel?: () => void;
}

export function TicketForm({ draft = '', onSent, onCancel }: TicketFormProps): ReactNode {
  const { t } = useTranslation('support');
  const language = useLanguage();
  const user = useUser();
  const { replyHours } = useSite();
  const [open] = useOpenTicketMutation();
  const form = useForm({
    initialValues: { message: draft, email: '' },
    schema: user ? ticketRequestSchema.omit(['email']) : guestTicketRequestSchema,
    onSubmit: ({ message, email }) =>
      open({ message, email: user ? undefined : email, language })
        .unwrap()
        .then(onSent),
  });
  const hours = new Intl.NumberFormat(language, { style: 'unit', unit: 'hour', unitDisplay: 'long' });
  const promises = [
    user && t('form.replyTo', { email: isolate(user.email) }),
    replyHours && t('form.replyWithin', { time: hours.format(replyHours) }),
  ].filter(Boolean);
  return (
    <Form form={form} submitLabel={t('form.send')} onCancel={onCancel}>
      <TextAreaField
        label={t('form.message')}
        hint={t('form.hint')}
        rows={4}
        dir="auto"
        maxLength={MAX_NOTE_LENGTH}
        {...form.field('message')}
      />
      {!user && <EmailField {...form.field('email')} />}
      {promises.length > 0 && <SmallPrint>{promises.join(' ')}</SmallPrint>}
    </Form>
  );
}
