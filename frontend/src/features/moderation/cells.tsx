import type { ReactNode } from 'react';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import styles from './moderation.module.css';

const EXCERPT_LENGTH = 100;

export function shorten(text: string): string {
  const letters = Array.from(text);
  return letters.length > EXCERPT_LENGTH ? `${letters.slice(0, EXCERPT_LENGTH).join('')}…` : text;
}

/** What a visitor wrote. */
export function Written({ children }: { children: string | null }): ReactNode {
  return (
    <bdi className={styles.written} translate="no">
      {children}
    </bdi>
  );
}

export function Day({ time }: { time: string }): ReactNode {
  return <time dateTime={time}>{new Date(time).toLocaleDateString(useLanguage(), { dateStyle: 'medium' })}</time>;
}
