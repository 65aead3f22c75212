import { LifeBuoy, SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useFaq } from '../../../shared/faq/use-faq.ts';
import { RECOVERY_PATH } from '../../../shared/recovery-link.ts';
import { matcherFor } from '../../../shared/search-words.ts';
import { Button } from '../../../shared/ui/button.tsx';
import { Card } from '../../../shared/ui/card.tsx';
import { Disclosure } from '../../../shared/ui/disclosure.tsx';
import { EmptyState } from '../../../shared/ui/empty-state.tsx';
import { TextField } from '../../../shared/ui/field.tsx';
import { Notice } from '../../../shared/ui/notice.tsx';
import { SmallPrint, Stack } from '../../../shared/ui/stack.tsx';
import { Callout, InfoPage } from '../parts/info-page.tsx';
import { Section, type Target } from '../parts/sections.tsx';
import styles from './help.module.css';

interface Topic {
  title: string;
  answers: { title: string; text: string; link?: Target }[];
}

function useTopics(): Topic[] {
  const { t } = useTranslation('help');
  const common = useFaq().map(({ question, answer, link }) => ({ title: question, text: answer, link }));
  const more = Object.values(t('topics', { returnObjects: true }));
  return [
    { title: t('common'), answers: common },
    ...more.map(({ title, items }) => ({ title, answers: Object.values<Topic['answers'][number]>(items) })),
  ];
}

export default function HelpPage(): ReactNode {
  const { t } = useTranslation(['help', 'translation']);
  const [query, setQuery] = useState('');
  const isSearching = query.trim() !== '';
  const matches = matcherFor(query);
  const topics = useTopics()
    .map(({ title, answers }) => ({ title, answers: answers.filter((one) => matches(`${one.title} ${one.text}`)) }))
    .filter(({ answers }) => answers.length > 0);
  const found = topics.flatMap(({ answers }) => answers).length;
  const steps = (
    <Button asChild>
      <Link to={RECOVERY_PATH}>{t('urgent.link')}</Link>
    </Button>
  );

  return (
    <InfoPage icon={LifeBuoy} title={t('translation:footer.pages.help')} lead={t('lead')}>
      <div className={styles.columns}>
        <div className={styles.urgent}>
          <Notice title={t('urgent.title')} action={steps}>
            <p>{t('urgent.text')}</p>
          </Notice>
        </div>
        <div className={styles.answers}>
          <Stack spacing="tight" role="search">
            <TextField
              type="search"
              label={t('search')}
              maxLength={200}
              value={query}
              onChange={({ target }) => setQuery(target.value)}
            />
            <SmallPrint role="status">{isSearching && t('found', { found })}</SmallPrint>
          </Stack>
          {found === 0 && <EmptyState icon={SearchX} title={t('none')} text={t('noneText')} />}
          {topics.map(({ title, answers }) => (
            <Section key={title} title={title}>
              <Card>
                {answers.map(({ title: question, text, link }) => (
                  <Disclosure key={question} summary={question} open={isSearching}>
                    <p>{text}</p>
                    {link && <Link to={link.to}>{link.label}</Link>}
                  </Disclosure>
                ))}
              </Card>
            </Section>
          ))}
        </div>
      </div>
      <Callout {...t('more', { returnObjects: true })} to="/contact" label={t('translation:footer.pages.contact')} />
    </InfoPage>
  );
}
