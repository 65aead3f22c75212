import { LANGUAGE_CODES } from '@scamsieve/contracts/languages';
import type { ScanResult } from '@scamsieve/contracts/scan/result';
import { CONTENT_TYPES, RISK_LEVELS, SCAM_KINDS, SCAM_TYPES, SIGNAL_TONES } from '@scamsieve/contracts/scan/vocabulary';

// Not the contracts' schemas: Yup would add a twelfth to the first load.

type Check = (value: unknown) => boolean;

const LATEST_DATE = 8.64e15;

const text: Check = (value) => typeof value === 'string';
const upTo =
  (most: number): Check =>
  (value) =>
    typeof value === 'number' && value >= 0 && value <= most;
const oneOf =
  (choices: readonly unknown[]): Check =>
  (value) =>
    choices.includes(value);
const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);
const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);
const shape =
  (checks: Record<string, Check>): Check =>
  (value) =>
    typeof value === 'object' &&
    value !== null &&
    Object.entries(checks).every(([key, check]) => check((value as Record<string, unknown>)[key]));

const note = { id: text, message: text };
const offset = optional(upTo(Infinity));

const result = {
  id: text,
  contentType: oneOf(CONTENT_TYPES),
  riskLevel: oneOf(RISK_LEVELS),
  score: upTo(1),
  confidence: upTo(1),
  scamType: oneOf([...SCAM_TYPES, null]),
  scamKind: oneOf([...SCAM_KINDS, null]),
  imitatedBrand: optional(text),
  analysis: text,
  redFlags: listOf(text),
  signals: listOf(shape({ ...note, tone: oneOf(SIGNAL_TONES), start: offset, end: offset })),
  recommendation: text,
  nextSteps: listOf(text),
  notChecked: listOf(shape(note)),
  questions: listOf(shape({ ...note, options: listOf(shape({ value: text, label: text })) })),
  language: oneOf(LANGUAGE_CODES),
  engineVersion: text,
} satisfies { [Field in keyof ScanResult]: Check };

export const isRecentScan = shape({
  content: text,
  attempt: optional(shape({ key: text, request: shape({ content: text, answers: optional(shape({})) }) })),
  result: shape(result),
  timestamp: upTo(LATEST_DATE),
});
