import { LIST_OWN_ENTRIES } from '@scamsieve/contracts/history/operations';
import { READ_SCORE } from '@scamsieve/contracts/score/operations';
import type { Services } from '../services.ts';

/** For the account's export. Labels come with their scans. */
export async function exportScoreAndLists(services: Services, userId: string, requestId: string): Promise<object> {
  const [score, ownLists] = await Promise.all([
    services.send(READ_SCORE, { userId }, requestId),
    services.send(LIST_OWN_ENTRIES, { userId }, requestId),
  ]);
  return { score, ownLists: ownLists.items };
}
