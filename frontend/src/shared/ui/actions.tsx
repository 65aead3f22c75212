import type { ReactNode } from 'react';
import styles from './actions.module.css';

/** A row of buttons, which share the width on a phone. */
export function Actions({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.actions}>{children}</div>;
}
