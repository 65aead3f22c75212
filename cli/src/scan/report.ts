import type { ScanResult } from '@scamsieve/contracts/scan/result';

const MARKS = { warning: '!', neutral: '-', reassuring: '+' } as const;

/** Reasons quote the scanned text, which must not be able to send commands to the terminal. */
const printable = (line: string): string => line.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, ' ');

function section(heading: string, lines: string[]): string[] {
  return lines.length > 0 ? ['', heading, ...[...new Set(lines)].map((line) => `  ${line}`)] : [];
}

export function formatReport(result: ScanResult): string {
  const facts = [`${result.riskLevel.toUpperCase()} RISK`, `confidence ${Math.round(result.confidence * 100)}%`];
  if (result.scamType) facts.push(result.scamKind ? `${result.scamType} (${result.scamKind})` : result.scamType);
  const lines = [
    facts.join(' · '),
    result.analysis,
    ...section(
      'Why',
      result.signals.map(({ tone, message }) => `${MARKS[tone]} ${message}`),
    ),
    ...section(
      'What to do',
      [result.recommendation, ...result.nextSteps].map((step, index) => `${index + 1}. ${step}`),
    ),
    ...section(
      'Ask yourself',
      result.questions.map(({ message }) => `? ${message}`),
    ),
    ...section(
      'Not checked',
      result.notChecked.map(({ message }) => `- ${message}`),
    ),
  ];
  return lines.map(printable).join('\n');
}
