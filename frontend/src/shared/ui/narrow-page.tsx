import type { ReactNode } from 'react';
import { Card } from './card.tsx';
import styles from './narrow-page.module.css';
import { PageTitle } from './page-title.tsx';

interface NarrowPageProps {
  title: string;
  text?: string;
  /** Goes under the card. */
  after?: ReactNode;
  children: ReactNode;
}

/** A page that does one thing, in one card. */
export function NarrowPage({ title, text, after, children }: NarrowPageProps): ReactNode {
  return (
    <div className={styles.page}>
      <PageTitle title={title} text={text} centred />
      <Card className={styles.card}>{children}</Card>
      {after && <div className={styles.after}>{after}</div>}
    </div>
  );
}
