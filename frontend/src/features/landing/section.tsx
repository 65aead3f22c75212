import { useId, type ReactNode } from 'react';
import styles from './sections.module.css';

interface SectionProps {
  id?: string;
  title: string;
  text?: string;
  /** Stands out from the sections around it. */
  raised?: boolean;
  children: ReactNode;
}

export function Section({ id, title, text, raised, children }: SectionProps): ReactNode {
  const titleId = useId();
  return (
    <section id={id} className={styles.section} data-raised={raised} aria-labelledby={titleId} tabIndex={-1}>
      <div className="page-width">
        <h2 id={titleId}>{title}</h2>
        {text && <p className={styles.lead}>{text}</p>}
        <div className={styles.content}>{children}</div>
      </div>
    </section>
  );
}
