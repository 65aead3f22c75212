import type { ReactNode } from 'react';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import styles from './dashboard.module.css';

export function Time({ value }: { value: string }): ReactNode {
  const format = new Intl.DateTimeFormat(useLanguage(), { dateStyle: 'medium', timeStyle: 'short' });
  return <time dateTime={value}>{format.format(new Date(value))}</time>;
}

/** A second, quieter line. */
export function Aside({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.soft}>{children}</div>;
}

/** An identifier or a program's own words, which are not translated. */
export function Code({ children }: { children: ReactNode }): ReactNode {
  return (
    <code className={styles.code} dir="ltr" translate="no">
      {children}
    </code>
  );
}
