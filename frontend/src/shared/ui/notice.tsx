import { CircleAlert, Info } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './notice.module.css';

interface NoticeProps {
  title: string;
  tone?: 'caution' | 'info';
  action?: ReactNode;
  children: ReactNode;
}

/** News that stays on the page, after its toast has announced it and gone. */
export function Notice({ title, tone = 'caution', action, children }: NoticeProps): ReactNode {
  return (
    <div className={styles.notice} data-tone={tone} role="group" aria-label={title}>
      {tone === 'info' ? <Info /> : <CircleAlert />}
      <div className={styles.body}>
        <strong>{title}</strong>
        {children}
        {action && <div className={styles.action}>{action}</div>}
      </div>
    </div>
  );
}
