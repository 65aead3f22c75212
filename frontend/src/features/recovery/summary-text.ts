import i18next, { t } from 'i18next';
import type { Evidence } from '../../shared/recovery-link.ts';
import { paymentsIn, stepsFor } from './steps.ts';
import type { Progress } from './use-progress.ts';

const BIDI_CONTROLS = /[\u202A-\u202E\u2066-\u2069]/gu;
/** The dot before a name's last label. */
const LAST_DOT = /(?<=[\p{L}\d])\.(?=\p{L}{2,24}(?![\p{L}\d-]|\.[\p{L}\d]))/gu;

/** So that no program makes a link of it when the summary is pasted into a mail or a chat. */
export const defang = (text: string): string => text.replace(/\bhttp(?=s?:)/giu, 'hxxp').replace(LAST_DOT, '[.]');

const section = (title: string, lines: string[]): string[] => (lines.length > 0 ? ['', title, ...lines] : []);
const bullets = (lines: string[]): string[] => lines.map((line) => `- ${line}`);

/** What a bank or the police will ask for. */
export function summaryText(progress: Progress, { content, result, senders = [] }: Partial<Evidence>): string {
  const say = i18next.getFixedT(null, 'recovery');
  const date = new Intl.DateTimeFormat(i18next.language, { dateStyle: 'long' }).format();
  const done = stepsFor(progress).filter((step) => progress.done.includes(step));
  const notes = progress.notes.trim();
  const lines = [
    say('summary.heading', { date }),
    ...section(say('summary.happened'), bullets(progress.happenings.map((one) => say(`happenings.${one}`)))),
    ...section(say('summary.paidBy'), bullets(paymentsIn(progress).map((way) => say(`payments.${way}`)))),
    ...section(say('summary.notes'), notes ? [notes] : []),
    ...section(say('summary.received'), content ? [...senders, content].map(defang) : []),
    ...(result
      ? section(say('summary.check', { verdict: t(`result.verdict.${result.riskLevel}`) }), [
          result.analysis,
          ...bullets(result.redFlags.map(defang)),
        ])
      : []),
    ...section(say('summary.done'), bullets(done.map((step) => say(`steps.${step}`)))),
  ];
  return lines.join('\n').replace(BIDI_CONTROLS, '');
}
