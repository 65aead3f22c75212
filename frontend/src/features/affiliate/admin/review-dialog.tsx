import { decisionSchema, type Decision, type ListedPartner } from '@scamsieve/contracts/affiliate/partners';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Form } from '../../../shared/forms/form.tsx';
import { useForm } from '../../../shared/forms/use-form.ts';
import { formatDate } from '../../../shared/i18n/format.ts';
import { useLanguage } from '../../../shared/i18n/i18n.ts';
import { useToast } from '../../../shared/toasts/toast-slice.ts';
import { Badge } from '../../../shared/ui/badge.tsx';
import { RadioCards } from '../../../shared/ui/choices.tsx';
import { Dialog } from '../../../shared/ui/dialog.tsx';
import { Quote } from '../../../shared/ui/quote.tsx';
import { useDecidePartnerMutation } from '../api.ts';
import { Facts } from '../cells.tsx';

const DECISIONS = ['approved', 'rejected'] as const;

export interface PartnerDialogProps {
  partner: ListedPartner;
  onClose: () => void;
}

export function Contact({ partner: { contact } }: Pick<PartnerDialogProps, 'partner'>): ReactNode {
  const { t } = useTranslation('partners');
  if (!contact) return null;
  return (
    <p>
      <bdi>{contact.fullName}</bdi> <bdi>{contact.email}</bdi>{' '}
      {!contact.emailVerified && <Badge tone="caution">{t('unverified')}</Badge>}
    </p>
  );
}

export function ReviewDialog({ partner, onClose }: PartnerDialogProps): ReactNode {
  const { t } = useTranslation(['partners', 'affiliate', 'translation']);
  const language = useLanguage();
  const toast = useToast();
  const [decide] = useDecidePartnerMutation();
  const form = useForm({
    initialValues: { status: partner.status === 'pending' ? '' : partner.status },
    schema: decisionSchema,
    async onSubmit({ status }) {
      const decided = await decide({ id: partner.id, status: status as Decision['status'] }).unwrap();
      onClose();
      toast({ title: t(`affiliate:statuses.${decided.status}`) });
    },
  });
  return (
    <Dialog title={t('review')} onClose={onClose}>
      <Contact partner={partner} />
      <Facts
        facts={[
          [t('applied'), formatDate(partner.appliedAt, language)],
          [t('affiliate:form.website'), <bdi key="website">{partner.website ?? '–'}</bdi>],
          [t('affiliate:form.socialMedia'), <bdi key="social">{partner.socialMedia ?? '–'}</bdi>],
          [t('affiliate:form.audienceSize'), partner.audienceSize?.toLocaleString(language)],
        ]}
      />
      <Quote>{partner.experience ?? ''}</Quote>
      <Form
        form={form}
        submitLabel={t('translation:form.save')}
        submitDisabled={!form.values.status}
        onCancel={onClose}
      >
        <RadioCards
          label={t('decision')}
          choices={DECISIONS.map((value) => ({ value, label: t(value), text: t(`${value}Text`) }))}
          {...form.field('status')}
        />
      </Form>
    </Dialog>
  );
}
