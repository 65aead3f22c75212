import { object, string } from 'yup';
import type { EventType } from '../messages.ts';
import { TOPICS } from '../topics.ts';
import { CONTENT_TYPES, SCAM_KINDS } from './vocabulary.ts';

/** A scan was rated high. Keyed by the scan's id. */
export const THREAT_DETECTED = {
  name: 'scan.threat_detected',
  topic: TOPICS.scanEvents,
  data: object({
    scanId: string().required(),
    contentType: string().oneOf(CONTENT_TYPES).required(),
    scamKind: string().oneOf(SCAM_KINDS).optional(),
    country: string().optional(),
  }),
} satisfies EventType;
