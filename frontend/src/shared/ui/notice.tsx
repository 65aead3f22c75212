import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './notice.module.css';

interface NoticeProps {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}

/** An error that stays on the page, after its toast has announced it and gone. */
export function Notice({ title, action, children }: NoticeProps): ReactNode {
  return (
    <div className={styles.notice} data-tone="caution" role="group" aria-label={title}>
      <CircleAlert />
      <div className={styles.body}>
        <strong>{title}</strong>
        {children}
        {action && <div className={styles.action}>{action}</div>}
      </div>
    </div>
  );
}
