import { LIST_SHARES } from '@scamsieve/contracts/shares/operations';
import type { Share } from '@scamsieve/contracts/shares/share';
import type { Services } from '../services.ts';

const PAGE = 100;

export async function exportShares(services: Services, userId: string, requestId: string): Promise<Share[]> {
  const shares: Share[] = [];
  for (;;) {
    const { items } = await services.send(LIST_SHARES, { userId, limit: PAGE, offset: shares.length }, requestId);
    shares.push(...items);
    if (items.length < PAGE) return shares;
  }
}
