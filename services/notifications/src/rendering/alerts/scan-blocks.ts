import type { AlertScan } from '@scamsieve/contracts/alerts/facts';
import type { RiskLevel } from '@scamsieve/contracts/scan/vocabulary';
import { MASKED } from '@scamsieve/engine/redaction/mask-text';
import { SIGNALS, type SignalId } from '@scamsieve/engine/signals/catalogue';
import { translatorFor } from '@scamsieve/engine/texts/translator';
import { adviceFor } from '@scamsieve/engine/verdict/advice';
import type { Block, Tone } from '../letter.ts';
import { knownKind, type Wording } from '../wording.ts';
import { defangText } from '../defang.ts';
import type { TEXTS } from './texts.ts';

export type Texts = (typeof TEXTS)['en'];

const MOST_REASONS = 5;
const TONES: Record<RiskLevel, Tone> = { high: 'danger', medium: 'warning', low: 'info' };

const isWarning = (id: string): id is SignalId =>
  Object.hasOwn(SIGNALS, id) && SIGNALS[id as SignalId].tone === 'warning';

/** A stored signal has lost the hosts in its sentence, so the sentences that need none come first. */
function reasonsOf({ reasons, signalIds, brand }: AlertScan, { language }: Wording): string[] {
  if (reasons?.language === language) return reasons.texts;
  const { say } = translatorFor(language);
  const fill = (_: string, name: string): string => (name === 'brand' && brand) || MASKED;
  const all = signalIds.filter(isWarning).map((id) => say(id).replace(/\{(\w+)\}/gu, fill));
  return all.sort((a, b) => a.split(MASKED).length - b.split(MASKED).length).slice(0, MOST_REASONS);
}

/** The verdict, when and what was checked. */
export function summaryOf(scan: AlertScan, texts: Texts, wording: Wording): Block[] {
  const { riskLevel, contentType, excerpt, scannedAt } = scan;
  const { say, join } = translatorFor(wording.language);
  const kind = knownKind(scan.scamKind);
  const isWarned = riskLevel === 'low' && scan.signalIds.some(isWarning);
  const level = say(isWarned ? 'analysis.low_with_warnings' : `analysis.${riskLevel}`);
  const checked = wording.fill(texts.scan.checked[contentType], { time: wording.dateAndTime(scannedAt) });
  return [
    {
      type: 'banner',
      tone: TONES[riskLevel],
      title: texts.levels[riskLevel],
      text: kind ? join(level, say(`kind.${kind}`)) : level,
    },
    { type: 'paragraph', text: checked },
    // A scanned number is not stored.
    ...(excerpt === MASKED ? [] : [{ type: 'quote', text: defangText(excerpt) } as const]),
  ];
}

export function warningsOf(scan: AlertScan, texts: Texts, wording: Wording): Block[] {
  const items = reasonsOf(scan, wording).map(defangText);
  if (items.length === 0) return [];
  return [
    { type: 'subheading', text: texts.scan.warnings },
    { type: 'list', items },
  ];
}

export function adviceOf({ contentType, riskLevel, scamKind }: AlertScan, texts: Texts, wording: Wording): Block[] {
  const { say } = translatorFor(wording.language);
  const [first, ...steps] = adviceFor(contentType, riskLevel !== 'low', knownKind(scamKind));
  return [
    { type: 'subheading', text: texts.advice },
    { type: 'list', items: [say(`advice.${first}`), ...steps.map((step) => say(`step.${step}`))] },
  ];
}
