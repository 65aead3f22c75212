export const MAX_MAIL_MIB = 25;
export const MAX_MAIL_BYTES = MAX_MAIL_MIB * 1024 * 1024;
export const MAX_MIME_DEPTH = 20;
export const MAX_MIME_PARTS = 500;
export const MAX_HEADER_BYTES = 512 * 1024;
/** Mails that are attached to the mail, or to one of those. */
export const MAX_FORWARDS = 5;

const REASONS = {
  too_large: `An .eml file may have at most ${MAX_MAIL_MIB} MiB.`,
  too_complex:
    `A mail may have at most ${MAX_MIME_PARTS} parts, nested ${MAX_MIME_DEPTH} deep, ` +
    `${MAX_FORWARDS} attached mails and ${MAX_HEADER_BYTES / 1024} KiB of headers.`,
  not_mail: 'The file is damaged or is not an email: it does not start with mail headers.',
  no_text: 'The mail has no text to check.',
};

export class MailError extends Error {
  override name = 'MailError';

  constructor(readonly reason: keyof typeof REASONS) {
    super(REASONS[reason]);
  }
}
