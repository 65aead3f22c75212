import type { Operation, ReplyOf } from '@scamsieve/contracts/messages';
import type { Services } from '../services.ts';

const PATIENCE_MS = 3000;

/** For a page that shows several services: one that is down gives null, and does not take the others with it. */
export async function askBriefly<O extends Operation>(
  services: Services,
  operation: O,
  requestId: string,
): Promise<ReplyOf<O> | null> {
  try {
    return await services.send(operation, {}, requestId, PATIENCE_MS);
  } catch {
    return null;
  }
}
