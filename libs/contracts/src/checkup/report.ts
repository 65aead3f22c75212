import { array, object, type InferType } from 'yup';
import { choiceField } from '../fields.ts';
import { CHECKS, STATUSES } from './checks.ts';

const MESSAGE = 'findings must name each check once at most, and at least one.';

/** It holds no free text, so no name of a file or an extension leaves the device. */
export const checkupReportSchema = object({
  findings: array(
    object({ check: choiceField(CHECKS).required(MESSAGE), status: choiceField(STATUSES).required(MESSAGE) })
      .typeError(MESSAGE)
      .required(MESSAGE),
  )
    .transform((_, sent: unknown) =>
      // One more than the most is enough to refuse it, and other keys are dropped before Yup reads them.
      Array.isArray(sent)
        ? sent.slice(0, CHECKS.length + 1).map((item: Record<string, unknown> | null) => ({
            check: item?.check,
            status: item?.status,
          }))
        : sent,
    )
    .typeError(MESSAGE)
    .min(1, MESSAGE)
    .test('findings', MESSAGE, (findings = []) => new Set(findings.map(({ check }) => check)).size === findings.length)
    .required(MESSAGE),
});

export type CheckupReport = InferType<typeof checkupReportSchema>;

export interface CheckupContent extends CheckupReport {
  template: 'checkup_report';
  link: string;
}
