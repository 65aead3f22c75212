import type { ReactNode } from 'react';
import styles from './recovery.module.css';

interface TickListProps<Value> {
  look: 'choices' | 'steps';
  values: readonly Value[];
  ticked: Value[];
  labelOf: (value: Value) => string;
  onChange: (ticked: Value[]) => void;
}

export function TickList<Value extends string>(props: TickListProps<Value>): ReactNode {
  const { look, values, ticked, labelOf, onChange } = props;
  const List = look === 'steps' ? 'ol' : 'ul';
  return (
    <List className={styles[look]}>
      {values.map((value) => (
        <li key={value}>
          <label className={styles.tick}>
            <input
              type="checkbox"
              checked={ticked.includes(value)}
              onChange={({ target }) =>
                onChange(target.checked ? [...ticked, value] : ticked.filter((other) => other !== value))
              }
            />
            <span>{labelOf(value)}</span>
          </label>
        </li>
      ))}
    </List>
  );
}
