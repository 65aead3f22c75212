import { object, string } from 'yup';
import type { EventType } from '../messages.ts';
import { TOPICS } from '../topics.ts';
import { CONTENT_TYPES } from './vocabulary.ts';

/** A scan was rated high. Keyed by the scan's id; its version grows when answers change the verdict. */
export const THREAT_DETECTED = {
  name: 'scan.threat_detected',
  topic: TOPICS.scanEvents,
  data: object({
    scanId: string().required(),
    contentType: string().oneOf(CONTENT_TYPES).required(),
    // Any text, so that a consumer from an earlier release accepts a new kind.
    scamKind: string().optional(),
    /** Only of an account with Pro, because no other can have a guardian. */
    userId: string().optional(),
  }),
} satisfies EventType;
