import { AUTHENTICATION_METHODS, MAX_FACT_LENGTH, type MailSender } from '@scamsieve/contracts/scan/mail';
import { addressParser, decodeWords, type Address, type Email, type Mailbox } from 'postal-mime';
import { mendWindows1252 } from './windows-1252.ts';

const RESULT = /(?:^|;)\s{0,99}(spf|dkim|dmarc)\s{0,9}=\s{0,9}([a-z]{1,20})/giu;
const COMMENT_OR_QUOTE = /\([^()]*\)|"[^"]*"/gu;
/** The line that mail programs put above a forwarded text, in the product's languages. */
const QUOTED_FROM =
  /^[>* ]{0,9}(?:From|De|Von|Da|От|发件人|差出人|보낸 ?사람|من|प्रेषक)[\s*]{0,2}[:：][* ]{0,3}([^<[\n]{0,200})[<[](?:mailto:)? ?([^\s<>[\]@]{1,64}@[^\s<>[\]]{1,190})/gimu;

/** Keeps the end, which in an address or a file name is the part that matters. */
export const toFact = (text: string): string => mendWindows1252(text.trim().slice(-MAX_FACT_LENGTH));

const mailboxesOf = (addresses: Address[]): Mailbox[] => addresses.flatMap((address) => address.group ?? [address]);

/** Who wrote a results header: the last two labels of its first word. Some servers write no name. */
function writerOf(header: string): string {
  const name = /^\s*([^\s;=]+)(?:\s+\d+)?\s*;/u.exec(header.slice(0, 300))?.[1] ?? '';
  return name.toLowerCase().split('.').slice(-2).join('.');
}

/** Only the topmost writer is believed: that is the reader's own server, and the sender can write the others. */
function authenticationOf({ headers }: Email): MailSender {
  const all = headers.flatMap(({ key, value }) => (key === 'authentication-results' ? [value] : []));
  const writer = writerOf(all[0] ?? '');
  const results: MailSender = {};
  for (const header of writer ? all.filter((one) => writerOf(one) === writer) : all.slice(0, 1)) {
    const own: MailSender = {};
    for (const [, name = '', result = ''] of header.replace(COMMENT_OR_QUOTE, ' ').matchAll(RESULT)) {
      const method = AUTHENTICATION_METHODS.find((known) => known === name.toLowerCase());
      // A mail may carry several signatures, and one good one is enough.
      if (method && !results[method] && own[method] !== 'pass') own[method] = result.toLowerCase();
    }
    Object.assign(results, own);
  }
  return results;
}

export function senderOf(email: Email): MailSender | undefined {
  const from = email.headers.find(({ key }) => key === 'from')?.value;
  if (from === undefined) return undefined;
  // A comma in an unquoted name splits it from its address, and mail programs join them again.
  const mailboxes = mailboxesOf(addressParser(from.slice(0, 4000)));
  const names = mailboxes.map(({ name }) => decodeWords(name)).filter(Boolean);
  const address = mailboxes.find((mailbox) => mailbox.address)?.address ?? '';
  const replyTo = mailboxesOf(email.replyTo ?? []).find((mailbox) => mailbox.address)?.address;
  return {
    name: toFact(names.join(', ').slice(0, MAX_FACT_LENGTH)),
    address: toFact(address),
    ...(replyTo && { replyTo: toFact(replyTo) }),
    ...authenticationOf(email),
  };
}

/** The senders of mails that were forwarded as text. */
export function quotedSenders(text: string): MailSender[] {
  return Array.from(text.matchAll(QUOTED_FROM), ([, name = '', address = '']) => ({
    name: name.replace(/["*]/gu, '').trim(),
    address: toFact(address),
  }));
}
