import { useState, type ReactNode } from 'react';
import { ReportForm } from './report-form.tsx';

/** Starts afresh after each report. */
export function BlankReportForm(): ReactNode {
  const [sent, setSent] = useState(0);
  return <ReportForm key={sent} onDone={() => setSent(sent + 1)} />;
}
