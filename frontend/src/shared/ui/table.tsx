import type { ReactNode } from 'react';
import styles from './table.module.css';

export interface Column<Item> {
  title: string;
  cell: (item: Item) => ReactNode;
  /** `text` takes the spare width and wraps; `number` lines up at the end. */
  kind?: 'text' | 'number';
}

interface TableProps<Item> {
  label: string;
  columns: Column<Item>[];
  items: readonly Item[];
  keyOf: (item: Item) => string;
  /** Stays a table on a phone, where wider ones become a list of labelled lines. */
  narrow?: boolean;
}

export function Table<Item>({ label, columns, items, keyOf, narrow }: TableProps<Item>): ReactNode {
  return (
    <table className={styles.table} aria-label={label} data-wide={!narrow}>
      <thead>
        <tr>
          {columns.map(({ title, kind }) => (
            <th key={title} scope="col" data-kind={kind}>
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {items.map((item) => (
          <tr key={keyOf(item)}>
            {columns.map(({ title, kind, cell }) => (
              <td key={title} data-kind={kind} data-title={title}>
                <div>{cell(item)}</div>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
