import { createTransport } from 'nodemailer';
import { domainToASCII } from 'node:url';
import type { Message } from '../rendering/render.ts';
import { addressIn } from '../settings.ts';
import type { Failure, Sender } from './sender.ts';

const TIMEOUTS = { dnsTimeout: 10_000, connectionTimeout: 10_000, greetingTimeout: 15_000, socketTimeout: 60_000 };

/** One mailbox, with nothing that a header or an SMTP command could read as more. */
const ADDRESS = /^[^\s\p{Cc}@<>(),;:"\\]+@[^\s\p{Cc}@<>(),;:"\\]+$/u;

interface SmtpError {
  code?: string;
  command?: string;
  response?: string;
  responseCode?: number;
}

function failureOf({ code = 'error', command, response = '', responseCode }: SmtpError): Failure {
  // Only a refusal of this mail is final. One of our connection or password ends when the operator mends it.
  const isAboutMail = (code === 'EENVELOPE' || code === 'EMESSAGE') && responseCode !== 530;
  const isPermanent = isAboutMail && (responseCode ?? 500) >= 500;
  return {
    code: `smtp_${responseCode ?? code.toLowerCase()}`,
    isPermanent,
    // The status 5.7.x is about the server's policy, such as relaying, and would condemn every address in turn.
    isBadAddress: isPermanent && command === 'RCPT TO' && !/^\d{3}[ -]5\.7\./u.test(response),
  };
}

/** RFC 8058. `prepared` keeps the address on one line, as some providers need. */
const oneClick = (link: string): Record<string, string | { prepared: true; value: string }> => ({
  'List-Unsubscribe': { prepared: true, value: `<${new URL(link).href}>` },
  'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
});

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

  async send(deliveryId: string, message: Message): Promise<Failure | undefined> {
    const { to, subject, text, html, unsubscribe } = message;
    if (!ADDRESS.test(to)) return { code: 'invalid_recipient', isPermanent: true };
    try {
      await this.transport.sendMail({
        from: this.from,
        to: { name: '', address: to },
        // The same at every attempt, so that a mailbox can drop a repeat.
        messageId: `<${deliveryId}@${this.domain}>`,
        headers: { 'Auto-Submitted': 'auto-generated', ...(unsubscribe !== undefined && oneClick(unsubscribe)) },
        subject,
        text,
        html,
      });
      return undefined;
    } catch (error) {
      return failureOf(error as SmtpError);
    }
  }
}
