import type { ComponentProps, ReactNode } from 'react';
import styles from './stack.module.css';

/** Things one above the other. `tight` is for those that belong together, and `page` for a whole page. */
export function Stack({ spacing, ...props }: { spacing?: 'tight' | 'page' } & ComponentProps<'div'>): ReactNode {
  return (
    <div className={`${styles.stack} ${spacing === 'page' ? 'page-width' : ''}`} data-spacing={spacing} {...props} />
  );
}

export function SmallPrint(props: ComponentProps<'p'>): ReactNode {
  return <p className={styles.smallPrint} {...props} />;
}
