import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { object, string, type AnyObjectSchema } from 'yup';
import { HiddenUsername, PasswordField } from './account-fields.tsx';
import { useForm, type Form } from './use-form.ts';
import { useUser } from '../session/session-slice.ts';

export interface Confirmation {
  currentPassword?: string;
}

interface Options<V> {
  initialValues: V;
  schema?: AnyObjectSchema;
  onSubmit: (values: V & Confirmation) => Promise<unknown>;
}

/** A form for a sensitive change, and its field for the current password. An account without one gets no field. */
export function useConfirmedForm<V extends Record<string, string>>({
  initialValues,
  schema = object(),
  onSubmit,
}: Options<V>): [Form<V & { currentPassword: string }>, ReactNode] {
  const { t } = useTranslation();
  const { email, hasPassword } = useUser() ?? {};
  const form = useForm({
    initialValues: { ...initialValues, currentPassword: '' },
    schema: hasPassword ? schema.shape({ currentPassword: string().required() }) : schema,
    onSubmit: (values) => onSubmit({ ...values, currentPassword: values.currentPassword || undefined }),
  });
  return [
    form,
    <>
      <HiddenUsername email={email} />
      {hasPassword && <PasswordField label={t('security.currentPassword')} {...form.field('currentPassword')} />}
    </>,
  ];
}
