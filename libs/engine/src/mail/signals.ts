import type { SignalRule } from '../signals/signal.ts';

/** Headers that weigh 3 flag a mail whatever it says. What honest senders also get wrong weighs less. */
export const MAIL_SIGNALS = {
  'mail.brand_from_free_mailbox': { group: 'mail.sender', weight: 3.2, tone: 'warning' },
  'mail.name_is_other_address': { group: 'mail.sender', weight: 2.6, tone: 'warning' },
  'mail.lookalike_sender': { group: 'mail.sender', weight: 2.6, tone: 'warning' },
  'mail.name_mismatch': { group: 'mail.sender', weight: 2.4, tone: 'warning' },
  'mail.no_real_address': { group: 'mail.sender', weight: 2.2, tone: 'warning' },

  'mail.reply_to_free_mailbox': { group: 'mail.reply', weight: 1.5, tone: 'warning' },
  'mail.reply_to_elsewhere': { group: 'mail.reply', weight: 0.5, tone: 'warning' },

  // Forwarding and mailing lists break these checks too, so a failure alone stays low.
  'mail.forged_sender': { group: 'mail.authentication', weight: 2.8, tone: 'warning' },
  'mail.unproven_sender': { group: 'mail.authentication', weight: 1.2, tone: 'warning' },

  'mail.disguised_attachment': { group: 'mail.attachment', weight: 5, tone: 'warning', kind: 'malware' },
  'mail.program_attachment': { group: 'mail.attachment', weight: 4.2, tone: 'warning', kind: 'malware' },
  'mail.active_attachment': { group: 'mail.attachment', weight: 2.2, tone: 'warning' },
  'mail.archive_attachment': { group: 'mail.attachment', weight: 0.6, tone: 'warning' },

  // Scams are also sent through real services, so this lowers no score.
  'mail.sender_confirmed': { group: 'note', weight: 0, tone: 'reassuring' },
} as const satisfies Record<string, SignalRule>;

export type MailSignalId = keyof typeof MAIL_SIGNALS;

export type MailUnchecked = 'attachments' | 'rest_of_mail';

export type MailTexts = Record<MailSignalId | `unchecked.${MailUnchecked}`, string>;
