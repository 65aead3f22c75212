import { OFFER_IDS, OFFERS, type OfferId } from '@scamsieve/contracts/billing/plans';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useNavigate, useSearchParams } from 'react-router';
import { Form } from '../../../shared/forms/form.tsx';
import { useForm } from '../../../shared/forms/use-form.ts';
import { useLanguage } from '../../../shared/i18n/i18n.ts';
import { useGetOptionsQuery } from '../../../shared/session/api.ts';
import { Button } from '../../../shared/ui/button.tsx';
import { NarrowPage } from '../../../shared/ui/narrow-page.tsx';
import { Loaded } from '../../../shared/ui/waiting.tsx';
import { usePlayDemoMutation } from '../api.ts';
import { ProFeatures } from '../feature-list.tsx';
import { offerPrice, PLAN_NAMES } from '../offers.ts';
import { PaymentsNotice } from '../payments-notice.tsx';
import { DemoPortal } from './demo-portal.tsx';

function Payment({ offer }: { offer: OfferId }): ReactNode {
  const { t } = useTranslation();
  const language = useLanguage();
  const navigate = useNavigate();
  const [play] = usePlayDemoMutation();
  const form = useForm({
    initialValues: {},
    async onSubmit() {
      await play({ action: 'pay', offer }).unwrap();
      void navigate('/profile?checkout=done', { replace: true });
    },
  });
  return (
    <Form form={form} submitLabel={t('demo.pay')} onCancel={() => void navigate('/pricing')}>
      <h2>{`${PLAN_NAMES[OFFERS[offer].plan]} · ${offerPrice(offer, language)}`}</h2>
      <ProFeatures plan={OFFERS[offer].plan} />
    </Form>
  );
}

/** Stands where Stripe's checkout and customer portal would. */
export default function DemoCheckoutPage(): ReactNode {
  const { t } = useTranslation();
  const options = useGetOptionsQuery(undefined);
  const wanted = useSearchParams()[0].get('offer');
  const offer = OFFER_IDS.find((id) => id === wanted);

  if ((wanted !== null && !offer) || (options.data && options.data.billing !== 'demo')) {
    return <Navigate to="/pricing" replace />;
  }
  const back = (
    <Button variant="link" asChild>
      <Link to="/profile">{t('page.profile')}</Link>
    </Button>
  );
  return (
    <NarrowPage title={t(offer ? 'demo.checkout' : 'billing.manage')} after={!offer && back}>
      <PaymentsNotice />
      <Loaded query={options}>{() => (offer ? <Payment offer={offer} /> : <DemoPortal />)}</Loaded>
    </NarrowPage>
  );
}
