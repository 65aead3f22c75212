import type { ReactNode } from 'react';
import { useLanguage } from '../i18n/i18n.ts';
import type { Tone } from '../ui/tone.ts';
import styles from './charts.module.css';

export interface Figure {
  name: string;
  /** Absent while it is not known. A text is shown as it is. */
  value: number | string | null | undefined;
  note?: ReactNode;
  /** Colours a value other than 0. */
  tone?: Tone;
}

export function Figures({ figures }: { figures: Figure[] }): ReactNode {
  const language = useLanguage();
  return (
    <dl className={styles.figures}>
      {figures.map(({ name, value, note, tone }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd className={styles.value} data-tone={value ? tone : undefined}>
            {typeof value === 'number' ? value.toLocaleString(language) : (value ?? '–')}
          </dd>
          {note && <dd>{note}</dd>}
        </div>
      ))}
    </dl>
  );
}
