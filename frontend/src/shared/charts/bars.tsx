import type { ReactNode } from 'react';
import styles from './charts.module.css';

interface Bar {
  name: string;
  /** The bar's length, from 0 to 1. */
  share: number;
  figure: string;
}

/** A list that reads well without its bars. */
export function Bars({ bars }: { bars: Bar[] }): ReactNode {
  return (
    <ul className={styles.bars}>
      {bars.map(({ name, share, figure }) => (
        <li key={name}>
          <bdi>{name}</bdi> <strong>{figure}</strong>
          <div>{share > 0 && <div style={{ inlineSize: `${100 * share}%` }} />}</div>
        </li>
      ))}
    </ul>
  );
}
