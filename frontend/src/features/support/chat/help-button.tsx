import { MessageCircleQuestion } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useUser } from '../../../shared/session/session-slice.ts';
import styles from './help-button.module.css';

const HelpChat = lazy(() => import('./help-chat.tsx'));

export function HelpButton(): ReactNode {
  const { t } = useTranslation();
  const user = useUser();
  // Undefined until the first click. After that the chat stays mounted, and keeps what was said.
  const [isOpen, setIsOpen] = useState<boolean>();
  return (
    <aside className={styles.corner} aria-label={t('page.help')}>
      <button type="button" className={styles.button} aria-haspopup="dialog" onClick={() => setIsOpen(true)}>
        <MessageCircleQuestion size={24} />
        <span>{t('page.help')}</span>
      </button>
      {isOpen !== undefined && (
        <Suspense>
          <HelpChat key={user?.id} isOpen={isOpen} onClose={() => setIsOpen(false)} />
        </Suspense>
      )}
    </aside>
  );
}
