import { array, number, object, string, type InferType } from 'yup';
import { LANGUAGE_CODES } from '../languages.ts';
import { ANSWERS, CONTENT_TYPES, RISK_LEVELS, SCAM_KINDS, SCAM_TYPES, SIGNAL_TONES } from './vocabulary.ts';

const text = string().required();
const fraction = number().min(0).max(1).required();
const offset = number().integer().min(0).optional();

const signalSchema = object({
  id: text,
  message: text,
  tone: string().oneOf(SIGNAL_TONES).required(),
  start: offset.meta({ description: 'UTF-16 offset into content where the evidence starts.' }),
  end: offset.meta({ description: 'UTF-16 offset just past the evidence.' }),
});

const questionSchema = object({
  id: text,
  message: text,
  options: array(object({ value: string().oneOf(ANSWERS).required(), label: text }).required()).required(),
});

export const scanResultSchema = object({
  id: text,
  contentType: string().oneOf(CONTENT_TYPES).required(),
  riskLevel: string().oneOf(RISK_LEVELS).required(),
  score: fraction.meta({ description: 'Higher is worse.' }),
  confidence: fraction.meta({ description: 'How sure the engine is of the risk level.' }),
  scamType: string().oneOf(SCAM_TYPES).nullable().defined(),
  scamKind: string().oneOf(SCAM_KINDS).nullable().defined(),
  imitatedBrand: string().optional().meta({ description: 'Whom it poses as, when a warning names them.' }),
  analysis: text.meta({ description: 'The verdict in a sentence or two.' }),
  redFlags: array(text).required().meta({ description: 'The messages of the warning signals, worst first.' }),
  signals: array(signalSchema.required()).required(),
  recommendation: text.meta({ description: 'The one thing to do first.' }),
  nextSteps: array(text).required().meta({ description: 'What to do after the recommendation, in order.' }),
  notChecked: array(object({ id: text, message: text }).required()).required(),
  questions: array(questionSchema.required())
    .required()
    .meta({ description: 'What the text alone cannot decide. Scan again with answers.' }),
  language: string().oneOf(LANGUAGE_CODES).required().meta({ description: 'Language of the texts in this result.' }),
  engineVersion: text,
});

export type ScanResult = InferType<typeof scanResultSchema>;
export type Signal = InferType<typeof signalSchema>;
export type Question = InferType<typeof questionSchema>;

/** What the engine decides: a result before it is given an id. */
export type Verdict = Omit<ScanResult, 'id'>;
