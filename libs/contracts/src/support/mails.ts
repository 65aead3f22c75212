import type { QueuedTicket } from './tickets.ts';

export type SupportContent =
  /** To the operator. */
  | { template: 'support_ticket'; link: string; ticket: Omit<QueuedTicket, 'status' | 'createdAt' | 'answers'> }
  /** A guest can give any address, so this holds the admin's words and none of theirs. */
  | { template: 'support_answer'; link: string; ticketId: string; answer: string };
