import { SearchX } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './button.tsx';
import { EmptyState } from './empty-state.tsx';
import { SelectField, TextField } from './field.tsx';
import styles from './list-controls.module.css';

const TYPING_PAUSE_MS = 300;
const LONGEST_SEARCH = 200;

/** A row of a `SearchField` and `FilterField`s. */
export function Filters({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.filters}>{children}</div>;
}

/** Reports its words when the typing pauses. */
export function SearchField({ label, onSearch }: { label?: string; onSearch: (words: string) => void }): ReactNode {
  const { t } = useTranslation('lists');
  const [typed, setTyped] = useState<string>();
  const search = useEffectEvent(onSearch);
  useEffect(() => {
    if (typed === undefined) return undefined;
    const timer = setTimeout(() => search(typed.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return (
    <TextField
      type="search"
      label={label ?? t('search')}
      maxLength={LONGEST_SEARCH}
      value={typed ?? ''}
      onChange={({ target }) => setTyped(target.value)}
    />
  );
}

interface FilterFieldProps<T extends string> {
  label: string;
  choices: readonly T[];
  nameOf: (choice: T) => string;
  /** Undefined stands for all. */
  value: T | undefined;
  onChange: (value: T | undefined) => void;
}

export function FilterField<T extends string>(props: FilterFieldProps<T>): ReactNode {
  const { label, choices, nameOf, value = '', onChange } = props;
  const { t } = useTranslation('lists');
  return (
    <SelectField
      label={label}
      value={value}
      onChange={({ target }) => onChange(choices.find((choice) => choice === target.value))}
    >
      <option value="">{t('all')}</option>
      {choices.map((choice) => (
        <option key={choice} value={choice}>
          {nameOf(choice)}
        </option>
      ))}
    </SelectField>
  );
}

export function NoMatch(): ReactNode {
  const { t } = useTranslation('lists');
  return <EmptyState icon={SearchX} title={t('noMatch')} text={t('noMatchText')} />;
}

interface PagerProps {
  /** Counted from 0. */
  page: number;
  hasNext: boolean;
  onTurn: (page: number) => void;
}

export function Pager({ page, hasNext, onTurn }: PagerProps): ReactNode {
  const { t } = useTranslation('lists');
  if (page === 0 && !hasNext) return null;
  return (
    <nav className={styles.pager} aria-label={t('pages')}>
      <Button disabled={page === 0} onClick={() => onTurn(page - 1)}>
        {t('previous')}
      </Button>
      <span role="status">{t('page', { page: page + 1 })}</span>
      <Button disabled={!hasNext} onClick={() => onTurn(page + 1)}>
        {t('next')}
      </Button>
    </nav>
  );
}
