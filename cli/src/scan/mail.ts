import { ProblemError } from '@scamsieve/contracts/problems';
import { convert, type HtmlToTextOptions } from 'html-to-text';
import PostalMime from 'postal-mime';
import { readUpTo } from './input.ts';

const MAX_MAIL_BYTES = 25 * 1024 * 1024;

const AS_READ: HtmlToTextOptions = {
  wordwrap: false,
  limits: { maxDepth: 500 },
  selectors: [
    // The engine compares a link's text with a target written in this form.
    { selector: 'a', options: { linkBrackets: ['<', '>'] } },
    { selector: 'img', format: 'skip' },
    { selector: 'td', format: 'block' },
  ],
};

/** The subject and the body of an email, as its reader would see them. */
export async function readMail(chunks: AsyncIterable<Buffer>): Promise<string> {
  const bytes = await readUpTo(MAX_MAIL_BYTES, chunks);
  if (bytes.length > MAX_MAIL_BYTES) throw new ProblemError('body_too_large', 'An .eml file may have at most 25 MiB.');
  const { subject, html, text } = await PostalMime.parse(bytes).catch((error: unknown) => {
    throw new ProblemError('invalid_request', `The .eml file cannot be read: ${(error as Error).message}.`);
  });
  return [subject, (html && convert(html, AS_READ).trim()) || text].filter(Boolean).join('\n\n');
}
