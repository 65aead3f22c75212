import { parse } from '@scamsieve/contracts/parse';
import { ProblemError, type ProblemCode } from '@scamsieve/contracts/problems';
import type { MailFacts } from '@scamsieve/contracts/scan/mail';
import { scanRequestSchema } from '@scamsieve/contracts/scan/request';
import type { ContentType } from '@scamsieve/contracts/scan/vocabulary';
import { useFormik } from 'formik';
import { useState } from 'react';
import { defaultCountry } from '../../../shared/i18n/countries.ts';
import type { Submission } from '../scan-state.ts';

export interface Values {
  content: string;
  contentType: ContentType;
  country: string;
  /** The headers of the mail that the content came from. */
  mail?: MailFacts;
}

// Formik's validationSchema would keep only the English message; the code lets the form translate it.
function validate(values: Values): { content?: ProblemCode } {
  try {
    parse(scanRequestSchema, values);
    return {};
  } catch (error) {
    if (error instanceof ProblemError) return { content: error.code };
    throw error;
  }
}

export function useScanForm(
  onScan: (submission: Submission) => Promise<void>,
  draft?: Submission | null,
): ReturnType<typeof useFormik<Values>> {
  const [country] = useState(defaultCountry);
  return useFormik<Values>({
    initialValues: {
      content: draft?.content ?? '',
      contentType: draft?.contentType ?? 'message',
      country,
      mail: draft?.mail,
    },
    validate,
    validateOnChange: false,
    validateOnBlur: false,
    onSubmit: (values) => onScan({ ...values, country: values.country || undefined }),
  });
}
