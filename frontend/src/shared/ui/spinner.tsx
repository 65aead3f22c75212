import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './spinner.module.css';

/** Decorative: put words beside it. */
export function Spinner(): ReactNode {
  return <LoaderCircle className={styles.spinner} size={22} />;
}
