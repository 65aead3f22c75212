import { OFFERS } from '@scamsieve/contracts/billing/plans';
import { useTranslation } from 'react-i18next';
import type faq from '../i18n/areas/faq/en.json';
import { formatPrice } from '../i18n/format.ts';
import { useLanguage } from '../i18n/i18n.ts';
import { RECOVERY_PATH } from '../recovery-link.ts';

export type FaqId = keyof typeof faq.entries;

export interface FaqEntry {
  id: FaqId;
  question: string;
  answer: string;
  /** The page that the answer speaks of. */
  link?: { to: string; label: string };
}

/** The common questions in the reader's language, with the catalogue's prices. */
export function useFaq(): FaqEntry[] {
  const { t } = useTranslation(['faq', 'translation']);
  const language = useLanguage();
  const prices = {
    pro: formatPrice(OFFERS.pro_monthly.cents, language),
    family: formatPrice(OFFERS.family_monthly.cents, language),
  };
  const links: Record<FaqId, FaqEntry['link']> = {
    scanning: { to: '/#scan-section', label: t('translation:notFound.home') },
    accuracy: undefined,
    price: { to: '/pricing', label: t('translation:plans.view') },
    privacy: undefined,
    scammed: { to: RECOVERY_PATH, label: t('steps') },
    reporting: { to: '/report', label: t('translation:report.title') },
    family: { to: '/family', label: t('translation:plans.dashboard') },
    cancelling: { to: '/profile#plan', label: t('translation:billing.title') },
  };
  return (Object.keys(links) as FaqId[]).map((id) => ({
    id,
    question: t(`entries.${id}.question`),
    answer: t(`entries.${id}.answer`, prices),
    link: links[id],
  }));
}
