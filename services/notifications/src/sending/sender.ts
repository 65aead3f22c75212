import type { Message } from '../rendering/render.ts';

/** Servers quote the recipient and the text in their errors, so only a code is kept. */
export interface Failure {
  code: string;
  isPermanent: boolean;
  /** The address itself was refused for good, and not just this mail. */
  isBadAddress?: boolean;
}

export interface Sender {
  /** Resolves with nothing when the message was taken. */
  send(deliveryId: string, message: Message): Promise<Failure | undefined>;
}

export const NOT_CONFIGURED: Sender = {
  send: () => Promise.resolve({ code: 'not_configured', isPermanent: true }),
};
