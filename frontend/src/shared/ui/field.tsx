import { ChevronDown, CircleAlert } from 'lucide-react';
import { useId, type ComponentProps, type ReactNode } from 'react';
import styles from './field.module.css';

interface Labels {
  label: string;
  hint?: string;
  error?: string;
}

type ControlProps = Pick<ComponentProps<'input'>, 'id' | 'className' | 'aria-describedby' | 'aria-invalid'>;

function Field({ label, hint, error, children }: Labels & { children: (props: ControlProps) => ReactNode }): ReactNode {
  const id = useId();
  const note = error ?? hint;
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      {children({ id, className: styles.control, 'aria-describedby': note && `${id}-note`, 'aria-invalid': !!error })}
      {note && (
        <p id={`${id}-note`} className={error ? styles.error : styles.hint}>
          {error && <CircleAlert size={20} />}
          {note}
        </p>
      )}
    </div>
  );
}

export function TextAreaField({ label, hint, error, ...props }: Labels & ComponentProps<'textarea'>): ReactNode {
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => <textarea {...props} {...control} />}
    </Field>
  );
}

/** The browser's own select: phones give it a large picker, and it needs no injected styles. */
export function SelectField({ label, hint, error, ...props }: Labels & ComponentProps<'select'>): ReactNode {
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => (
        <div className={styles.select}>
          <select {...props} {...control} />
          <ChevronDown size={20} />
        </div>
      )}
    </Field>
  );
}
