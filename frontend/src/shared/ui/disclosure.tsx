import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import styles from './disclosure.module.css';

/** One line of a list that opens in place. */
export function Disclosure({
  summary,
  children,
  ...props
}: { summary: ReactNode } & ComponentProps<'details'>): ReactNode {
  return (
    <details className={styles.disclosure} {...props}>
      <summary>
        {summary}
        <ChevronDown size={22} />
      </summary>
      <div>{children}</div>
    </details>
  );
}

/** The summary of a `details` that stands among text, and looks like a link. */
export function SummaryLink({ children, ...props }: ComponentProps<'summary'>): ReactNode {
  return (
    <summary className={styles.link} {...props}>
      {children}
      <ChevronDown size={20} />
    </summary>
  );
}
