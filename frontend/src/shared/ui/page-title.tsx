import type { ReactNode } from 'react';
import { PRODUCT } from '../product.ts';
import styles from './page-title.module.css';

export function PageTitle({ title, text, centred }: { title: string; text?: string; centred?: boolean }): ReactNode {
  return (
    <div className={styles.title} data-centred={centred}>
      <title>{`${title} · ${PRODUCT.name}`}</title>
      <h1>{title}</h1>
      {text && <p>{text}</p>}
    </div>
  );
}
