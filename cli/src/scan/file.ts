import { ProblemError } from '@scamsieve/contracts/problems';
import type { ScanRequest } from '@scamsieve/contracts/scan/request';
import { kindOfFile, type FileKind } from '@scamsieve/engine/files/file-kind';
import { MailError, MAX_MAIL_BYTES } from '@scamsieve/engine/mail/reading/limits';
import { decode } from './encoding.ts';
import { MAX_CONTENT_BYTES, readBytes, readUpTo } from './input.ts';

const OTHER_KINDS: Partial<Record<FileKind, string>> = {
  picture: 'The file is a picture. The web app reads screenshots and QR codes; the command line does not.',
  heic: 'The file is a HEIC picture. Save it as JPEG, and open that in the web app.',
  pdf: 'The file is a PDF. Copy its text, and scan that.',
  outlook: 'The file is an Outlook .msg or an old Office file. Save the mail as .eml, or copy its text.',
};

async function readEml(bytes: Uint8Array): Promise<ScanRequest> {
  const { readMail } = await import('@scamsieve/engine/mail/reading/read-mail');
  return readMail(bytes).catch((error: unknown) => {
    if (!(error instanceof MailError)) throw error;
    throw new ProblemError(error.reason === 'too_large' ? 'body_too_large' : 'invalid_request', error.message);
  });
}

/** A text or `.eml` file, or standard input, as a request that is still to be validated. */
export async function readFile(path: string | undefined): Promise<ScanRequest> {
  const isMail = /\.eml$/iu.test(path ?? '');
  const bytes = await readUpTo(isMail ? MAX_MAIL_BYTES : MAX_CONTENT_BYTES, readBytes(path));
  const refusal = OTHER_KINDS[kindOfFile(bytes)];
  if (refusal) throw new ProblemError('unsupported_media_type', refusal);
  return isMail ? readEml(bytes) : { content: decode(bytes) };
}
