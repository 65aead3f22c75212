import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeProblem } from '../api/describe-problem.ts';
import { asFailure } from '../api/failure.ts';
import { Button } from './button.tsx';
import { Notice } from './notice.tsx';
import { Spinner } from './spinner.tsx';
import styles from './waiting.module.css';

export function Waiting({ text, wholePage }: { text?: string; wholePage?: boolean }): ReactNode {
  const { t } = useTranslation();
  return (
    <p className={styles.waiting} data-whole-page={wholePage} role="status">
      <Spinner />
      {text ?? t('page.loading')}
    </p>
  );
}

interface LoadedProps<T> {
  query: { data?: T; error?: unknown; isFetching: boolean; refetch: () => unknown };
  children: (data: T) => ReactNode;
}

/** Shows a query's data, or that it is on its way, or why it did not come. */
export function Loaded<T>({ query, children }: LoadedProps<T>): ReactNode {
  const { t } = useTranslation();
  if (query.data !== undefined) return children(query.data);
  if (!query.error || query.isFetching) return <Waiting />;
  return (
    <Notice title={t('crash.title')} action={<Button onClick={() => query.refetch()}>{t('page.retry')}</Button>}>
      <p>{describeProblem(asFailure(query.error))}</p>
    </Notice>
  );
}
