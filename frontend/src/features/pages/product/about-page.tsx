import { CodeXml, Info, Languages, UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSite } from '../../../shared/site/use-site.ts';
import { BandLink, InfoPage, Invitation } from '../parts/info-page.tsx';
import { Operator } from '../parts/operator.tsx';
import { Cards, Section } from '../parts/sections.tsx';

export default function AboutPage(): ReactNode {
  const { t } = useTranslation(['pages', 'translation']);
  const { lead, facts, operator } = t('about', { returnObjects: true });
  const { legalName } = useSite();
  return (
    <InfoPage
      icon={Info}
      title={t('translation:footer.pages.about')}
      lead={lead}
      actions={<BandLink to="/ai-scan-engine">{t('translation:how.title')}</BandLink>}
    >
      <Cards {...facts} icons={{ open: CodeXml, people: UsersRound, languages: Languages }} />
      {legalName && (
        <Section title={operator}>
          <Operator desk="supportEmail" />
        </Section>
      )}
      <Invitation />
    </InfoPage>
  );
}
