import { Languages } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLanguage } from '../../../shared/i18n/i18n.ts';
import styles from './article.module.css';

export function EnglishOnly({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation('pages');
  return (
    <>
      {useLanguage() !== 'en' && (
        <p className={styles.englishOnly}>
          <Languages size={20} />
          {t('englishOnly')}
        </p>
      )}
      <div lang="en" dir="ltr">
        {children}
      </div>
    </>
  );
}
