import type { ScanRequest } from '@scamsieve/contracts/scan/request';
import type { ScanResult } from '@scamsieve/contracts/scan/result';
import type { ContentType } from '@scamsieve/contracts/scan/vocabulary';
import type { Failure } from '../../shared/api/failure.ts';

/** A request as the form makes it: its type is always known. */
export type Submission = ScanRequest & { contentType: ContentType };

/** The server charges a key once, so an attempt can be sent again for nothing. */
export interface Attempt {
  key: string;
  request: ScanRequest;
}

export interface ShownScan {
  content: string;
  result: ScanResult;
  /** Absent for a recent scan of which only an excerpt was kept: that cannot be sent again. */
  attempt?: Attempt;
  /** Where it came from, if not from this device's form. */
  source?: 'example' | 'history';
}

export type ScanState =
  | { status: 'idle' }
  | { status: 'scanning' }
  | { status: 'failed'; failure: Failure; contentType: ContentType }
  // `turn` changes whenever the reader asked for the result, and so should be taken to it.
  | { status: 'shown' | 'updating'; scan: ShownScan; turn: number };
