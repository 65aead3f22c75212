import { Inject, Injectable } from '@nestjs/common';
import type { Language } from '@scamsieve/contracts/languages';
import type { Notice } from '@scamsieve/contracts/notifications/notice';
import type { SupportContent } from '@scamsieve/contracts/support/mails';
import type { QueuedTicket } from '@scamsieve/contracts/support/tickets';
import { Sealer } from '@scamsieve/platform/secrets/sealer';
import { BrandingCopy } from '../branding/branding-copy.ts';
import { SETTINGS, type GatewaySettings } from '../settings.ts';

const LIFETIME_MS = 7 * 86_400_000;

type NewTicket = Extract<SupportContent, { template: 'support_ticket' }>['ticket'];

/** Seals the mails about tickets. The gateway has the key, the branding and the site's address, which reports has not. */
@Injectable()
export class SupportMails {
  private readonly sealer: Sealer;

  constructor(
    private readonly copy: BrandingCopy,
    @Inject(SETTINGS) private readonly settings: GatewaySettings,
  ) {
    this.sealer = new Sealer(settings.NOTIFICATIONS_SEAL_KEYS);
  }

  /** Undefined when the operator has given no address. */
  toOperator(ticket: NewTicket, origin: string): string | undefined {
    const { SUPPORT_EMAIL } = this.settings;
    const link = `${origin}/admin/reports/support`;
    return SUPPORT_EMAIL && this.seal({ template: 'support_ticket', link, ticket }, SUPPORT_EMAIL, 'en');
  }

  toSender({ id, email, language }: QueuedTicket, answer: string, origin: string): string {
    return this.seal({ template: 'support_answer', link: `${origin}/contact`, ticketId: id, answer }, email, language);
  }

  private seal(content: SupportContent, to: string, language: Language): string {
    const expiresAt = new Date(Date.now() + LIFETIME_MS).toISOString();
    const notice: Notice = { ...content, to, language, timeZone: 'UTC', expiresAt, branding: this.copy.branding };
    return this.sealer.seal(JSON.stringify(notice)).toString('base64');
  }
}
