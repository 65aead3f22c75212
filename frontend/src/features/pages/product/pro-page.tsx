import { OFFERS, TRIAL_DAYS } from '@scamsieve/contracts/billing/plans';
import { BadgeCheck, BellRing, Headset, Infinity as Endless, KeyRound, PanelTop, Tags } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatPrice } from '../../../shared/i18n/format.ts';
import { useLanguage } from '../../../shared/i18n/i18n.ts';
import { Callout, InfoPage } from '../parts/info-page.tsx';
import { Cards } from '../parts/sections.tsx';

const ICONS = { unlimited: Endless, browser: PanelTop, mail: BellRing, lists: Tags, api: KeyRound, support: Headset };

export default function ProPage(): ReactNode {
  const { t } = useTranslation(['pages', 'translation']);
  const language = useLanguage();
  const { lead, features } = t('pro', { returnObjects: true });
  const prices = [OFFERS.pro_monthly, OFFERS.pro_yearly].map(({ interval, cents }) =>
    t(`translation:plans.price.${interval}`, { price: formatPrice(cents, language) }),
  );
  return (
    <InfoPage icon={BadgeCheck} title={t('translation:footer.pages.pro')} lead={lead}>
      <Cards {...features} icons={ICONS} />
      <Callout
        title={new Intl.ListFormat(language, { type: 'disjunction' }).format(prices)}
        text={t('translation:trial.text', { days: TRIAL_DAYS })}
        to="/pricing"
        label={t('translation:plans.view')}
      />
    </InfoPage>
  );
}
