import type { ComponentProps, ReactNode } from 'react';
import styles from './card.module.css';

/** A raised section. Its content brings its own padding, usually `--space-card`. */
export function Card({ className = '', ...props }: ComponentProps<'section'>): ReactNode {
  return <section className={`${styles.card} ${className}`} {...props} />;
}
