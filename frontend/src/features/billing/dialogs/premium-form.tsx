import { OFFERS, type OfferId } from '@scamsieve/contracts/billing/plans';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Form } from '../../../shared/forms/form.tsx';
import { useForm } from '../../../shared/forms/use-form.ts';
import { formatPrice } from '../../../shared/i18n/format.ts';
import { useLanguage } from '../../../shared/i18n/i18n.ts';
import { Badge } from '../../../shared/ui/badge.tsx';
import { RadioCards } from '../../../shared/ui/choices.tsx';
import { offerPrice, yearlySaving } from '../offers.ts';
import { useCheckout } from '../use-checkout.ts';

export function PremiumForm({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const language = useLanguage();
  const { checkOut } = useCheckout();
  const form = useForm<{ offer: OfferId }>({
    initialValues: { offer: 'pro_monthly' },
    onSubmit: ({ offer }) => checkOut(offer).then(onClose),
  });
  const choices = [
    { value: 'pro_monthly', label: offerPrice('pro_monthly', language) },
    {
      value: 'pro_yearly',
      label: offerPrice('pro_yearly', language),
      text: t('upgrade.worksOutAt', { price: formatPrice(Math.round(OFFERS.pro_yearly.cents / 12), language) }),
      badge: <Badge tone="calm">{yearlySaving(language)}</Badge>,
    },
  ];
  return (
    <Form form={form} submitLabel={t('upgrade.checkout')} onCancel={onClose}>
      <RadioCards label={t('upgrade.howOften')} choices={choices} {...form.field('offer')} />
      <p>{t('upgrade.untilCancelled')}</p>
    </Form>
  );
}
