import { useState, type ComponentProps, type ReactNode } from 'react';
import { NoMatch, Pager } from './list-controls.tsx';
import { Loaded } from './waiting.tsx';

const PAGE_SIZE = 20;

/** What a list route takes. */
export type ListQuery<F = object> = Partial<F> & { search?: string; limit: number; offset: number };

interface Paging<F> {
  query: ListQuery<F>;
  page: number;
  /** The reader has searched or changed a filter. */
  isNarrowed: boolean;
  turn: (page: number) => void;
  /** Goes back to the first page. */
  filter: (change: Partial<F> | { search: string }) => void;
}

export function usePaging<F extends object = object>(initial: Partial<F> = {}): Paging<F> {
  const [{ filters, page }, setState] = useState({ filters: initial, page: 0 });
  return {
    // One more than is shown tells whether a next page exists.
    query: { ...filters, limit: PAGE_SIZE + 1, offset: page * PAGE_SIZE },
    page,
    isNarrowed: Object.entries(filters).some(([name, value]) => value && value !== initial[name as keyof F]),
    turn: (to) => setState((now) => ({ ...now, page: to })),
    filter: (change) => setState((now) => ({ filters: { ...now.filters, ...change }, page: 0 })),
  };
}

interface PagedListProps<Item> {
  paging: Pick<Paging<object>, 'page' | 'isNarrowed' | 'turn'>;
  query: ComponentProps<typeof Loaded<Item[]>>['query'];
  empty: ReactNode;
  children: (items: Item[]) => ReactNode;
}

export function PagedList<Item>({ paging, query, empty, children }: PagedListProps<Item>): ReactNode {
  const nothing = paging.isNarrowed || paging.page > 0 ? <NoMatch /> : empty;
  // After a failure, the rows of the search before must not pass for the answer.
  return (
    <Loaded query={query.error ? { ...query, data: undefined } : query}>
      {(items) => (
        <>
          {items.length > 0 ? children(items.slice(0, PAGE_SIZE)) : nothing}
          <Pager page={paging.page} hasNext={items.length > PAGE_SIZE} onTurn={paging.turn} />
        </>
      )}
    </Loaded>
  );
}
