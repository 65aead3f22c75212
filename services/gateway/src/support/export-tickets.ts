import { LIST_OWN_TICKETS } from '@scamsieve/contracts/support/operations';
import type { Ticket } from '@scamsieve/contracts/support/tickets';
import type { Services } from '../services.ts';

const limit = 50;

export async function exportTickets(services: Services, userId: string, requestId: string): Promise<Ticket[]> {
  const tickets: Ticket[] = [];
  for (;;) {
    const { items } = await services.send(LIST_OWN_TICKETS, { userId, limit, offset: tickets.length }, requestId);
    tickets.push(...items);
    if (items.length < limit) return tickets;
  }
}
