import type { MailTexts } from '../signals.ts';

export const en: MailTexts = {
  'mail.brand_from_free_mailbox':
    'The sender’s name says {brand}, but the address is at {host}, where anyone can get one.',
  'mail.name_is_other_address': 'The sender’s name shows an address at {shown}, but the mail came from {host}.',
  'mail.lookalike_sender': 'The sender’s address is at {host}, which only looks like {brand}.',
  'mail.name_mismatch': 'The sender’s name says {brand}, but the address is at {host}, which we do not know as theirs.',
  'mail.no_real_address': 'The sender gives no real email address.',
  'mail.reply_to_free_mailbox': 'Your reply would go to a different, free mailbox at {host}.',
  'mail.reply_to_elsewhere': 'Your reply would go to {host}, not to the sender’s address.',
  'mail.forged_sender': 'The mail failed the check that it really came from {host}.',
  'mail.unproven_sender': 'The mail failed a check of its sender.',
  'mail.disguised_attachment': 'The attachment {file} is made to look like an ordinary file, but it can run code.',
  'mail.program_attachment': 'The attachment {file} can run or install a program.',
  'mail.active_attachment': 'The attachment {file} is of a kind that can run code or ask for a password.',
  'mail.archive_attachment': 'The attachment {file} is an archive, which can hide harmful files.',
  'mail.sender_confirmed': 'Its headers say that your mail provider confirmed it came from {host}.',
  'unchecked.attachments': 'What is inside the attachments. We looked only at their names.',
  'unchecked.rest_of_mail': 'The mail was very long, so only a part of it was checked.',
};
