import { useId, type ChangeEventHandler, type ComponentProps, type ReactNode } from 'react';
import styles from './choices.module.css';
import { FieldError } from './field.tsx';

export function Checkbox({
  label,
  error,
  ...props
}: { label: ReactNode; error?: string } & ComponentProps<'input'>): ReactNode {
  const errorId = useId();
  return (
    <div>
      <label className={styles.checkbox}>
        <input type="checkbox" aria-invalid={!!error} aria-describedby={error && errorId} {...props} />
        {label}
      </label>
      {error && <FieldError id={errorId}>{error}</FieldError>}
    </div>
  );
}

interface RadioCardsProps {
  label: string;
  name: string;
  value: string;
  choices: { value: string; label: string; text?: string; badge?: ReactNode }[];
  onChange: ChangeEventHandler<HTMLInputElement>;
}

export function RadioCards({ label, name, value, choices, onChange }: RadioCardsProps): ReactNode {
  return (
    <fieldset className={styles.cards}>
      <legend>{label}</legend>
      {choices.map((choice) => (
        <label key={choice.value} className={styles.card}>
          <input type="radio" name={name} value={choice.value} checked={choice.value === value} onChange={onChange} />
          <span>
            <strong>
              {choice.label} {choice.badge}
            </strong>{' '}
            {choice.text && <small>{choice.text}</small>}
          </span>
        </label>
      ))}
    </fieldset>
  );
}
