import { createTransport } from 'nodemailer';
import { domainToASCII } from 'node:url';
import type { Message } from '../rendering/render.ts';
import { addressIn } from '../settings.ts';
import type { Failure, Sender } from './sender.ts';

const TIMEOUTS = { dnsTimeout: 10_000, connectionTimeout: 10_000, greetingTimeout: 15_000, socketTimeout: 60_000 };

/** One mailbox, with nothing that a header or an SMTP command could read as more. */
const ADDRESS = /^[^\s\p{Cc}@<>(),;:"\\]+@[^\s\p{Cc}@<>(),;:"\\]+$/u;

function failureOf({ code = 'error', responseCode }: { code?: string; responseCode?: number }): Failure {
  // Only a refusal of this mail is final. One of our connection or password ends when the operator mends it.
  const isAboutMail = (code === 'EENVELOPE' || code === 'EMESSAGE') && responseCode !== 530;
  return {
    code: `smtp_${responseCode ?? code.toLowerCase()}`,
    isPermanent: isAboutMail && (responseCode ?? 500) >= 500,
  };
}

export class SmtpSender implements Sender {
  private readonly transport;
  private readonly domain: string;

  constructor(
    url: string,
    private readonly from: string,
  ) {
    this.transport = createTransport({ ...TIMEOUTS, url, disableFileAccess: true, disableUrlAccess: true });
    this.domain = domainToASCII(addressIn(from)?.split('@')[1] ?? '');
  }

  async send(deliveryId: string, { to, subject, text, html }: Message): Promise<Failure | undefined> {
    if (!ADDRESS.test(to)) return { code: 'invalid_recipient', isPermanent: true };
    try {
      await this.transport.sendMail({
        from: this.from,
        to: { name: '', address: to },
        // The same at every attempt, so that a mailbox can drop a repeat.
        messageId: `<${deliveryId}@${this.domain}>`,
        headers: { 'Auto-Submitted': 'auto-generated' },
        subject,
        text,
        html,
      });
      return undefined;
    } catch (error) {
      return failureOf(error as NodeJS.ErrnoException);
    }
  }
}
