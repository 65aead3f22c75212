import { findContentProblem, type ContentProblem } from '@scamsieve/contracts/scan/content';
import type { MailFacts } from '@scamsieve/contracts/scan/mail';
import type { ContentType } from '@scamsieve/contracts/scan/vocabulary';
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

interface ScanForm {
  values: Values;
  problem?: ContentProblem;
  set: <K extends keyof Values>(field: K, value: Values[K]) => void;
  /** Scans the content as `contentType`, or says why it cannot. */
  submit: (contentType: ContentType) => ContentProblem | undefined;
}

/** The one form without Formik and Yup, which would add an eighth to the first load. */
export function useScanForm(onScan: (submission: Submission) => Promise<void>, draft?: Submission | null): ScanForm {
  const [problem, setProblem] = useState<ContentProblem>();
  const [values, setValues] = useState<Values>(() => ({
    content: draft?.content ?? '',
    contentType: draft?.contentType ?? 'message',
    country: defaultCountry(),
    mail: draft?.mail,
  }));

  return {
    values,
    problem,
    set(field, value) {
      setValues((earlier) => ({ ...earlier, [field]: value }));
      setProblem(undefined);
    },
    submit(contentType) {
      const found = findContentProblem(values.content, contentType);
      setProblem(found);
      if (!found) void onScan({ ...values, contentType, country: values.country || undefined });
      return found;
    },
  };
}
