import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeProblem } from '../api/describe-problem.ts';
import { Actions } from '../ui/actions.tsx';
import { Button } from '../ui/button.tsx';
import { FieldError } from '../ui/field.tsx';
import styles from './form.module.css';
import type { FormState } from './use-form.ts';

interface FormProps {
  form: FormState;
  submitLabel: string;
  submitDisabled?: boolean;
  /** What it does cannot be undone. */
  destructive?: boolean;
  /** Without this, the submit button takes the whole width. */
  onCancel?: () => void;
  children?: ReactNode;
}

export function Form({ form, submitLabel, submitDisabled, destructive, onCancel, children }: FormProps): ReactNode {
  const { t } = useTranslation();
  const element = useRef<HTMLFormElement>(null);

  useEffect(() => {
    element.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }, [form.refusals]);

  const submit = (
    <Button
      type="submit"
      variant={destructive ? 'danger' : 'primary'}
      size={onCancel ? 'normal' : 'large'}
      busy={form.isSubmitting}
      disabled={submitDisabled}
    >
      {submitLabel}
    </Button>
  );

  return (
    <form
      ref={element}
      className={styles.form}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        form.submit();
      }}
    >
      {children}
      {form.failure && <FieldError role="alert">{describeProblem(form.failure)}</FieldError>}
      {onCancel ? (
        <Actions>
          {submit}
          <Button onClick={onCancel}>{t('form.cancel')}</Button>
        </Actions>
      ) : (
        submit
      )}
    </form>
  );
}
