import { EXPORT_PARTNER } from '@scamsieve/contracts/affiliate/operations';
import type { Services } from '../services.ts';

/** A user's application and ledger, for their export. Null for someone who has not applied. */
export async function exportPartner(services: Services, userId: string, requestId: string): Promise<object | null> {
  if (!services.has('affiliate')) return null;
  const ledger: { position: number }[] = [];
  for (;;) {
    const page = await services.send(EXPORT_PARTNER, { userId, after: ledger.at(-1)?.position ?? 0 }, requestId);
    if (page.ledger.length === 0) return page.partner && { ...page.partner, ledger };
    ledger.push(...page.ledger);
  }
}
