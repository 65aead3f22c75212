import type { Language } from '@scamsieve/contracts/languages';
import type { ScanResult } from '@scamsieve/contracts/scan/result';
import { t } from 'i18next';
import { formatPercent } from '../../../shared/i18n/format.ts';
import { PRODUCT } from '../../../shared/product.ts';
import { withoutBidiControls } from '../hidden-characters.ts';
import { verdictLooks } from '../verdict-looks.ts';

function section(title: string, lines: string[]): string[] {
  return lines.length > 0 ? ['', title, ...lines.map((line) => `- ${line}`)] : [];
}

/** The result, to paste to a relative or a bank. It leaves the scanned text out, so that a scam is not passed on. */
export function resultAsText(result: ScanResult, language: Language): string {
  const lines = [
    `${PRODUCT.name}: ${t(`result.verdict.${verdictLooks(result).name}`)}`,
    result.analysis,
    `${t('result.confidence')}: ${formatPercent(result.confidence, language)}`,
    ...(result.scamType ? [`${t('result.scamType')}: ${t(`scamTypes.${result.scamType}`)}`] : []),
    ...section(t('result.reasons.warning'), result.redFlags),
    ...section(t('result.advice'), [result.recommendation, ...result.nextSteps]),
    ...section(
      t('result.notChecked'),
      result.notChecked.map(({ message }) => message),
    ),
  ];
  return withoutBidiControls(lines.join('\n'));
}
