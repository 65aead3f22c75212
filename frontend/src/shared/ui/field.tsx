import { ChevronDown, CircleAlert } from 'lucide-react';
import { useId, type ComponentProps, type ReactNode } from 'react';
import styles from './field.module.css';

interface Labels {
  label: string;
  hint?: string;
  error?: string;
}

type ControlProps = Pick<ComponentProps<'input'>, 'id' | 'className' | 'aria-describedby' | 'aria-invalid'>;

export function FieldError({ children, ...props }: ComponentProps<'p'>): ReactNode {
  return (
    <p className={styles.error} {...props}>
      <CircleAlert size={20} />
      {children}
    </p>
  );
}

function Field({ label, hint, error, children }: Labels & { children: (props: ControlProps) => ReactNode }): ReactNode {
  const id = useId();
  const noteId = (error ?? hint) && `${id}-note`;
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      {children({ id, className: styles.control, 'aria-describedby': noteId, 'aria-invalid': !!error })}
      {error && <FieldError id={noteId}>{error}</FieldError>}
      {!error && hint && (
        <p id={noteId} className={styles.hint}>
          {hint}
        </p>
      )}
    </div>
  );
}

type TextFieldProps = Labels & ComponentProps<'input'> & { button?: ReactNode };

/** `button` sits inside the box, at its end. */
export function TextField({ label, hint, error, button, ...props }: TextFieldProps): ReactNode {
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => (
        <div className={styles.text}>
          <input {...props} {...control} />
          {button}
        </div>
      )}
    </Field>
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
