import type { ScanRequest } from '@scamsieve/contracts/scan/request';
import type { ScanResult } from '@scamsieve/contracts/scan/result';
import type { ContentType } from '@scamsieve/contracts/scan/vocabulary';
import type { Failure } from '../../shared/api/failure.ts';

/** A request as the form makes it: its type is always known. */
export type Submission = ScanRequest & { contentType: ContentType };

export interface ShownScan {
  content: string;
  result: ScanResult;
  /** Absent for a scan from the recent list, which cannot be sent again. */
  submission?: Submission;
  /** `content` is only the start of what was scanned. */
  isExcerpt?: boolean;
}

export type ScanState =
  | { status: 'idle' }
  | { status: 'scanning' }
  | { status: 'failed'; failure: Failure; contentType: ContentType }
  // `turn` changes whenever the reader asked for the result, and so should be taken to it.
  | { status: 'shown' | 'updating'; scan: ShownScan; turn: number };
