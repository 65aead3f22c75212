import type { ReactNode } from 'react';
import styles from './code-block.module.css';

/** Wraps its long lines, so that it needs no sideways scrolling. */
export function CodeBlock({ children }: { children: string }): ReactNode {
  return (
    <pre className={styles.code} dir="ltr" translate="no">
      {children}
    </pre>
  );
}
