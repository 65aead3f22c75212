import type { LucideIcon } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { Card } from './card.tsx';
import styles from './panel.module.css';

interface PanelProps {
  id?: string;
  icon: LucideIcon;
  title: string;
  text?: string;
  children: ReactNode;
}

/** One titled part of a page of settings. */
export function Panel({ id, icon: Icon, title, text, children }: PanelProps): ReactNode {
  const titleId = useId();
  return (
    <Card id={id} className={styles.panel} aria-labelledby={titleId} tabIndex={-1}>
      <div>
        <h2 id={titleId}>
          <Icon />
          {title}
        </h2>
        {text && <p className={styles.soft}>{text}</p>}
      </div>
      {children}
    </Card>
  );
}

export function Rows({ children }: { children: ReactNode }): ReactNode {
  return <ul className={styles.rows}>{children}</ul>;
}

interface RowProps {
  title: string;
  badge?: ReactNode;
  text?: ReactNode;
  /** Its buttons. */
  children?: ReactNode;
}

export function Row({ title, badge, text, children }: RowProps): ReactNode {
  return (
    <li className={styles.row}>
      <div className={styles.words}>
        <strong>
          <bdi>{title}</bdi> {badge}
        </strong>
        {text && <p className={styles.soft}>{text}</p>}
      </div>
      {children}
    </li>
  );
}
