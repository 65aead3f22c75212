import type { ReactNode } from 'react';
import { revealHidden } from '../../hidden-characters.ts';
import styles from './reading.module.css';

/** What a sender wrote, as plain text: nothing here can be clicked. Blank facts are left out. */
export function Facts({ facts }: { facts: { label: string; value: string | undefined }[] }): ReactNode {
  return (
    <ul className={styles.facts}>
      {facts.map(
        ({ label, value }, index) =>
          value && (
            <li key={index}>
              <span>{label}</span> <bdi>{revealHidden(value)}</bdi>
            </li>
          ),
      )}
    </ul>
  );
}
