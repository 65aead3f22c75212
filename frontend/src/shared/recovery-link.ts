import type { ScanResult } from '@scamsieve/contracts/scan/result';

export const RECOVERY_PATH = '/recovery';

/** What a result hands to the recovery page. It travels in the router's state, never in the address. */
export interface Evidence {
  content: string;
  result: ScanResult;
  /** A mail's senders. */
  senders?: string[];
}
