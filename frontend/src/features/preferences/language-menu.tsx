import { LANGUAGE_CODES, LANGUAGES, type Language } from '@scamsieve/contracts/languages';
import { Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { chooseLanguage, useLanguage } from '../../shared/i18n/i18n.ts';
import { useToast } from '../../shared/toasts/toast-slice.ts';
import { Button } from '../../shared/ui/button.tsx';
import { ChoiceMenu } from '../../shared/ui/choice-menu.tsx';
import styles from './language-menu.module.css';

const CHOICES = LANGUAGE_CODES.map((code) => ({
  value: code,
  label: <span lang={code}>{LANGUAGES[code].name}</span>,
}));

export function LanguageMenu(): ReactNode {
  const { t } = useTranslation();
  const toast = useToast();
  const language = useLanguage();
  const { name } = LANGUAGES[language];

  async function choose(chosen: Language): Promise<void> {
    if (!(await chooseLanguage(chosen))) toast({ kind: 'error', title: t('preferences.languageFailed') });
  }

  const trigger = (
    <Button variant="quiet" aria-label={t('preferences.language', { name })}>
      <Globe size={22} />
      <span className={styles.name}>{name}</span>
    </Button>
  );
  return <ChoiceMenu trigger={trigger} choices={CHOICES} value={language} onChoose={(chosen) => void choose(chosen)} />;
}
