import type { ReactNode } from 'react';
import { Form } from './form.tsx';
import { useConfirmedForm, type Confirmation } from './use-confirmed-form.tsx';

interface ConfirmFormProps {
  label: string;
  destructive?: boolean;
  onConfirm: (confirmation: Confirmation) => Promise<unknown>;
  onCancel: () => void;
}

/** Asks for nothing but the current password. */
export function ConfirmForm({ label, destructive, onConfirm, onCancel }: ConfirmFormProps): ReactNode {
  const [form, password] = useConfirmedForm({ initialValues: {}, onSubmit: onConfirm });
  return (
    <Form form={form} submitLabel={label} destructive={destructive} onCancel={onCancel}>
      {password}
    </Form>
  );
}
