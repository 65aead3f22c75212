import { findContentProblem } from '@scamsieve/contracts/scan/content';
import { MAX_ATTACHMENTS, MAX_SENDERS, type MailFacts } from '@scamsieve/contracts/scan/mail';
import PostalMime, { type Attachment, type Email } from 'postal-mime';
import { attachmentWeight } from '../check-attachments.ts';
import { fitText, tidyText } from './fit-text.ts';
import { htmlToText, type HtmlText } from './html-text.ts';
import { MailError, MAX_FORWARDS, MAX_HEADER_BYTES, MAX_MAIL_BYTES, MAX_MIME_DEPTH, MAX_MIME_PARTS } from './limits.ts';
import { quotedSenders, senderOf, toFact } from './senders.ts';

const OPTIONS = {
  forceRfc822Attachments: true,
  maxNestingDepth: MAX_MIME_DEPTH,
  maxPartCount: MAX_MIME_PARTS,
  maxHeadersSize: MAX_HEADER_BYTES,
};
const MAIL_HEADERS = new Set(['from', 'subject', 'received', 'message-id', 'content-type', 'mime-version']);
const FIRST_PART = /^\s{0,9}--([\w'()+,./:=?-]{1,70})\r?\nContent-Type:/iu;
const [LF, CR, SPACE] = [0x0a, 0x0d, 0x20];
/** HTML with fewer letters than this is a picture or a stub, and the plain text says more. */
const SOME_WORDS = /(?:\p{L}\P{L}{0,9}){20}/u;

/** The fields of a scan request. */
export interface ReadMail {
  content: string;
  contentType: 'message';
  mail: MailFacts;
}

/** Undoes what saving or copying a mail may do: UTF-16, a byte order mark, blank first lines, bare CR line ends. */
function asSent(saved: Uint8Array): Uint8Array {
  const mark = saved.subarray(0, 2).join();
  const utf16 = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[mark];
  const bytes = utf16 ? new TextEncoder().encode(new TextDecoder(utf16).decode(saved)) : saved;
  const text = bytes.subarray(mark === '239,187' ? 3 : 0);
  const start = text.findIndex((byte) => byte > SPACE);
  const lines = text.subarray(Math.max(0, start));
  return lines.includes(LF) ? lines : Uint8Array.from(lines).map((byte) => (byte === CR ? LF : byte));
}

async function parseAsDeclared(bytes: Uint8Array): Promise<Email> {
  return PostalMime.parse(bytes, OPTIONS).catch((error: { code?: string }) => {
    throw new MailError(error.code?.startsWith('EMAX') ? 'too_complex' : 'not_mail');
  });
}

/** Trimming a mail's headers can lose the one that announces its parts, but the first line still names their boundary. */
export async function parseMail(saved: Uint8Array): Promise<Email> {
  const bytes = asSent(saved);
  const email = await parseAsDeclared(bytes);
  const boundary = FIRST_PART.exec(email.text ?? '')?.[1];
  if (!boundary || email.headers.some(({ key }) => key === 'content-type')) return email;
  const header = new TextEncoder().encode(`Content-Type: multipart/mixed; boundary="${boundary}"\r\n`);
  const repaired = new Uint8Array(header.length + bytes.length);
  repaired.set(header);
  repaired.set(bytes, header.length);
  return parseAsDeclared(repaired);
}

const isMail = ({ mimeType, filename }: Attachment): boolean =>
  mimeType === 'message/rfc822' || /\.eml$/iu.test(filename ?? '');

/** The mail, then those that are attached to it. */
async function withForwarded(first: Email): Promise<Email[]> {
  const emails = [first];
  for (const { attachments } of emails) {
    for (const { content } of attachments.filter(isMail)) {
      if (emails.length > MAX_FORWARDS) throw new MailError('too_complex');
      emails.push(await parseMail(new Uint8Array(content as ArrayBuffer)));
    }
  }
  return emails;
}

/** Mail programs show the HTML, so a plain part that says something else is not what the reader saw. */
function bodyOf({ html, text = '' }: Email): HtmlText {
  if (!html) return { text, shortened: false };
  const shown = htmlToText(html);
  const hasWords = SOME_WORDS.test(shown.text.replace(/<[^\s<>]*>/gu, ''));
  return hasWords || shown.text.includes(text.trim()) ? shown : { ...shown, text: `${text}\n\n${shown.text}` };
}

/** Reads an `.eml` file as its reader would see it. Rejects with a `MailError`. */
export async function readMail(bytes: Uint8Array): Promise<ReadMail> {
  if (bytes.length > MAX_MAIL_BYTES) throw new MailError('too_large');
  const first = await parseMail(bytes);
  if (!first.headers.some(({ key }) => MAIL_HEADERS.has(key))) throw new MailError('not_mail');
  const emails = await withForwarded(first);

  const attachments = emails
    .flatMap((email) => email.attachments.filter((attachment) => !isMail(attachment)))
    .flatMap(({ filename }) => (filename ? [toFact(filename.replace(/\s+/gu, ' '))] : []))
    .sort((one, other) => attachmentWeight(other) - attachmentWeight(one))
    .slice(0, MAX_ATTACHMENTS);
  const bodies = emails.map(bodyOf);
  const text = tidyText(emails.flatMap(({ subject }, index) => [subject, bodies[index]?.text]).join('\n\n'));
  const fitted = fitText(text);
  const content = [fitted, attachments.join('\n')].find((one) => !findContentProblem(one, 'message'));
  if (content === undefined) throw new MailError('no_text');

  const senders = [...emails.flatMap((email) => senderOf(email) ?? []), ...quotedSenders(content)];
  const shortened = fitted !== text || bodies.some((body) => body.shortened);
  return { content, contentType: 'message', mail: { senders: senders.slice(0, MAX_SENDERS), attachments, shortened } };
}
