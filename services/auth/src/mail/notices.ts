import { Inject, Injectable } from '@nestjs/common';
import { NOTICE_REQUESTED } from '@scamsieve/contracts/auth/events';
import type { Notice, NoticeContent } from '@scamsieve/contracts/notifications/notice';
import type { ProblemError } from '@scamsieve/contracts/problems';
import type { Sql } from '@scamsieve/platform/database/database';
import { Outbox } from '@scamsieve/platform/events/outbox';
import { Sealer } from '@scamsieve/platform/secrets/sealer';
import { readBranding } from '../branding/branding.ts';
import { Attempts, DAY, HOUR } from '../requests/attempts.ts';
import { SETTINGS, type AuthSettings } from '../settings.ts';
import type { Account } from '../users/accounts.ts';
import { mailboxOf } from './mailbox.ts';

type Warning = 'password_changed' | 'factor_added' | 'factor_removed' | 'recovery_code_used';

function lifetimeSeconds(content: NoticeContent): number {
  if ('validHours' in content) return content.validHours * HOUR;
  return 'validMinutes' in content ? content.validMinutes * 60 : 3 * DAY;
}

/** Only where a stranger chooses the address is it counted by its mailbox. */
function recipientOf(to: string, { template }: NoticeContent): string {
  return ['verify_email', 'confirm_new_email', 'family_invitation'].includes(template) ? mailboxOf(to) : to;
}

/** Hands mails and text messages to the notifications service, in the transaction that caused them. */
@Injectable()
export class Notices {
  private readonly sealer: Sealer;

  constructor(
    private readonly outbox: Outbox,
    private readonly attempts: Attempts,
    @Inject(SETTINGS) settings: AuthSettings,
  ) {
    this.sealer = new Sealer(settings.NOTIFICATIONS_SEAL_KEYS);
  }

  /**
   * Each kind is capped apart, so that one cannot crowd out another. So is what `isProven` to go to the account's own
   * number, which a stranger could otherwise use up. Past the cap it returns the refusal.
   */
  async send(
    sql: Sql,
    account: Account,
    to: string,
    content: NoticeContent,
    isProven = false,
  ): Promise<ProblemError | undefined> {
    const of = ['notice', content.template, recipientOf(to, content), isProven];
    const refusal = await this.attempts.count(sql, [
      { of, most: 5, seconds: HOUR },
      { of, most: 20, seconds: DAY },
    ]);
    if (!refusal) await this.sendUncounted(sql, account, to, content);
    return refusal;
  }

  /** The caller must have a limit of its own. */
  async sendUncounted(sql: Sql, account: Account, to: string, content: NoticeContent): Promise<void> {
    const { id: userId, language, timeZone } = account;
    const expiresAt = new Date(Date.now() + lifetimeSeconds(content) * 1000).toISOString();
    const notice: Notice = { ...content, to, language, timeZone, expiresAt, branding: await readBranding(sql) };
    const sealed = this.sealer.seal(JSON.stringify(notice)).toString('base64');
    await this.outbox.add(sql, NOTICE_REQUESTED, [
      { key: userId, version: account.accessVersion, data: { userId, sealed } },
    ]);
  }

  /** An address that is not verified may be a stranger's, and gets no news. */
  async tell(sql: Sql, account: Account, content: NoticeContent): Promise<void> {
    if (account.emailVerified) await this.send(sql, account, account.email, content);
  }

  warn(sql: Sql, account: Account, template: Warning, origin: string): Promise<void> {
    return this.tell(sql, account, { template, link: `${origin}/profile` });
  }
}
