import type { ReactNode } from 'react';
import { useLanguage } from '../i18n/i18n.ts';
import styles from './charts.module.css';

export interface Figure {
  name: string;
  /** Absent while it is not known. */
  value: number | null | undefined;
  note?: ReactNode;
}

export function Figures({ figures }: { figures: Figure[] }): ReactNode {
  const language = useLanguage();
  return (
    <dl className={styles.figures}>
      {figures.map(({ name, value, note }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd className={styles.value}>{value?.toLocaleString(language) ?? '–'}</dd>
          {note && <dd>{note}</dd>}
        </div>
      ))}
    </dl>
  );
}
