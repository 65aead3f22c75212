import type { ReactNode } from 'react';
import styles from './quote.module.css';

/** Someone else's words, which may run in either direction. */
export function Quote({ children }: { children: string }): ReactNode {
  return (
    <blockquote className={styles.quote} dir="auto" translate="no">
      {children}
    </blockquote>
  );
}

/** A link or a number, as text that cannot be followed. */
export function Value({ children }: { children: string }): ReactNode {
  return (
    <code className={styles.value} dir="ltr" translate="no">
      {children}
    </code>
  );
}

export function Values({ values }: { values: string[] }): ReactNode {
  return (
    <ul className={styles.values}>
      {values.map((value) => (
        <li key={value}>
          <Value>{value}</Value>
        </li>
      ))}
    </ul>
  );
}
