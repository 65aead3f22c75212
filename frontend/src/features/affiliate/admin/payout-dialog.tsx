import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Form } from '../../../shared/forms/form.tsx';
import { useForm } from '../../../shared/forms/use-form.ts';
import { useToast } from '../../../shared/toasts/toast-slice.ts';
import { Dialog } from '../../../shared/ui/dialog.tsx';
import { FieldError, TextField } from '../../../shared/ui/field.tsx';
import { useRecordPayoutMutation } from '../api.ts';
import { Facts, Money } from '../cells.tsx';
import { Contact, type PartnerDialogProps } from './review-dialog.tsx';

/** From the digits, because 0.29 × 100 is not 29. Undefined for what is no amount. */
function toCents(typed: string): number | undefined {
  const [, dollars, cents = ''] = /^(\d+)(?:[.,](\d\d?))?$/u.exec(typed.trim()) ?? [];
  return dollars === undefined ? undefined : Number(dollars + cents.padEnd(2, '0'));
}

export function PayoutDialog({ partner, onClose }: PartnerDialogProps): ReactNode {
  const { id, owedCents, paidCents } = partner;
  const { t } = useTranslation(['partners', 'affiliate']);
  const toast = useToast();
  const [record] = useRecordPayoutMutation();
  const [isStale, setStale] = useState(false);
  const form = useForm({
    initialValues: { cents: owedCents > 0 ? (owedCents / 100).toFixed(2) : '' },
    async onSubmit({ cents }) {
      await record({ id, cents: toCents(cents), paidCents }).unwrap();
      onClose();
      toast({ title: t('recorded') });
    },
    onFailure: ({ code }) => setStale(code === 'payout_conflict'),
  });
  const amount = form.field('cents');
  return (
    <Dialog title={t('markPaid')} text={t('markPaidText')} onClose={onClose}>
      <Contact partner={partner} />
      <Facts facts={[[t('affiliate:balance.owedCents'), <Money key="owed" cents={owedCents} />]]} />
      {isStale ? (
        <FieldError role="alert">{t('conflict')}</FieldError>
      ) : (
        <Form form={form} submitLabel={t('markPaid')} onCancel={onClose}>
          <TextField
            label={t('amount')}
            inputMode="decimal"
            dir="ltr"
            autoComplete="off"
            {...amount}
            error={amount.error && t('amountError')}
          />
        </Form>
      )}
    </Dialog>
  );
}
