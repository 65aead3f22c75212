import type { ContentType, ScamKind } from '@scamsieve/contracts/scan/vocabulary';
import type { ListUnchecked } from '../lists/signals.ts';
import type { Subject } from '../lists/subjects.ts';
import type { MailUnchecked } from '../mail/signals.ts';
import type { SignalId } from '../signals/catalogue.ts';
import type { Finding } from '../signals/signal.ts';

export type Unchecked =
  'sender' | 'page' | 'caller_id' | 'threat_lists' | 'models' | 'some_links' | MailUnchecked | ListUnchecked;

/** What the checks found, before it is put into words. */
export interface Assessment {
  contentType: ContentType;
  logOdds: number;
  findings: Finding<SignalId>[];
  /** What it would be if it is a scam. */
  kind: ScamKind | undefined;
  unchecked: Unchecked[];
  subjects: Subject[];
  /** The most confidence that a low rating can have, given how little was seen. */
  lowConfidenceCap: number;
}

export const FULL_CONFIDENCE = 0.99;
/** The rules alone miss many scams, so finding nothing says less. */
export const RULES_ONLY_CONFIDENCE = 0.6;
