import type { FieldsSchema } from '@scamsieve/contracts/fields-schema';
import { parse } from '@scamsieve/contracts/parse';
import { ProblemError, type ProblemCode } from '@scamsieve/contracts/problems';
import { useFormik } from 'formik';
import { t } from 'i18next';
import { useRef, useState, type ChangeEvent } from 'react';
import { describeProblem } from '../api/describe-problem.ts';
import { asFailure, type Failure } from '../api/failure.ts';

type Values = Record<string, string | boolean>;
type Problems = Partial<Record<string, ProblemCode[]>>;
type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

interface FormOptions<V> {
  initialValues: V;
  /** The contract's own, so that the form and the server agree. */
  schema?: FieldsSchema;
  /** Throws what the request threw. */
  onSubmit: (values: V) => Promise<unknown>;
  onFailure?: (failure: Failure) => void;
}

export interface FormState {
  isSubmitting: boolean;
  /** A failure that belongs to no field. */
  failure?: Failure;
  /** Goes up with each refusal, when the reader should be taken to its cause. */
  refusals: number;
  submit: () => void;
}

interface Bound {
  name: string;
  error?: string;
  onChange: (event: ChangeEvent<Control>) => void;
}

export interface Form<V> extends FormState {
  values: V;
  field: (name: keyof V & string) => Bound & { value: string };
  checkbox: (name: keyof V & string) => Bound & { checked: boolean };
}

/** Where a problem belongs when the server names no field. */
const FIELD_OF: Partial<Record<Failure['code'], string>> = {
  email_taken: 'email',
  wrong_password: 'currentPassword',
  wrong_code: 'code',
  invalid_phone: 'phone',
  not_listed: 'target',
  not_listable: 'target',
};

function byField({ code, errors }: Failure, values: Values): Problems {
  const problems: Problems = {};
  for (const error of errors ?? [{ field: FIELD_OF[code] ?? '', code: code as ProblemCode }]) {
    if (Object.hasOwn(values, error.field)) (problems[error.field] ??= []).push(error.code);
  }
  return problems;
}

function check(schema: FieldsSchema | undefined, values: Values): Problems {
  try {
    if (schema) parse(schema, values);
    return {};
  } catch (error) {
    if (error instanceof ProblemError) return byField(error.toProblem(), values);
    throw error;
  }
}

/** Keeps problems as codes, whether the form or the server found them, and words them beside their fields. */
export function useForm<V extends Values>({ initialValues, schema, onSubmit, onFailure }: FormOptions<V>): Form<V> {
  const [refused, setRefused] = useState<{ problems: Problems; failure?: Failure; count: number }>({
    problems: {},
    count: 0,
  });
  const isRunning = useRef(false);
  const refuse = (problems: Problems, failure?: Failure): void =>
    setRefused(({ count }) => ({ problems, failure, count: count + 1 }));

  const formik = useFormik<V>({
    initialValues,
    async onSubmit(values) {
      const found = check(schema, values);
      if (Object.keys(found).length > 0) return refuse(found);
      setRefused(({ count }) => ({ problems: {}, count }));
      try {
        await onSubmit(values);
      } catch (thrown) {
        const failure = asFailure(thrown);
        const problems = byField(failure, values);
        refuse(problems, Object.keys(problems).length > 0 ? undefined : failure);
        onFailure?.(failure);
      }
    },
  });

  function bind(name: string, read: (control: Control) => string | boolean): Bound {
    const isBlank = String(formik.values[name]).trim() === '';
    const word = (code: ProblemCode): string =>
      code === 'invalid_request' && isBlank ? t('form.required') : describeProblem({ code });
    return {
      name,
      error: refused.problems[name] && [...new Set(refused.problems[name].map(word))].join(' '),
      onChange({ target }) {
        void formik.setFieldValue(name, read(target));
        setRefused((now) => ({ ...now, problems: { ...now.problems, [name]: undefined } }));
      },
    };
  }

  return {
    values: formik.values,
    isSubmitting: formik.isSubmitting,
    failure: refused.failure,
    refusals: refused.count,
    submit() {
      if (isRunning.current) return;
      isRunning.current = true;
      void formik.submitForm().finally(() => (isRunning.current = false));
    },
    field: (name) => ({ ...bind(name, (control) => control.value), value: String(formik.values[name]) }),
    checkbox: (name) => ({
      ...bind(name, (control) => (control as HTMLInputElement).checked),
      checked: formik.values[name] === true,
    }),
  };
}
