import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './empty-state.module.css';

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  text: string;
  /** It fills the page, so its title is the page's heading. */
  wholePage?: boolean;
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, text, wholePage, children }: EmptyStateProps): ReactNode {
  return (
    <div className={styles.empty} data-whole-page={wholePage}>
      <span className={styles.icon}>
        <Icon size={wholePage ? 36 : 24} />
      </span>
      {wholePage ? <h1>{title}</h1> : <strong>{title}</strong>}
      <p>{text}</p>
      {children}
    </div>
  );
}
