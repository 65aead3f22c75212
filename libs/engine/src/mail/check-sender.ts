import type { MailSender } from '@scamsieve/contracts/scan/mail';
import { parse } from 'tldts';
import { parseAddress } from '../links/address.ts';
import type { Brand } from '../links/brands/brand.ts';
import { findBrandMentions } from '../links/brands/find-brand-mentions.ts';
import { belongsTo } from '../links/brands/official-brand.ts';
import { checkLink, type LinkCheck } from '../links/check-link.ts';
import { wholeLink } from '../links/found-link.ts';
import type { LinkModel } from '../links/model/link-model.ts';
import { wordSet } from '../links/word-set.ts';
import type { Finding } from '../signals/signal.ts';
import { normalise } from '../text/normalise.ts';
import type { MailSignalId } from './signals.ts';

/** Anyone can get an address at these, under any national ending. */
const FREE_NAMES = wordSet('gmail googlemail hotmail outlook live msn yahoo ymail aol gmx yandex protonmail tutanota');
const FREE_DOMAINS = wordSet(`
  icloud.com me.com mac.com mail.com email.com proton.me pm.me tuta.io zohomail.com web.de t-online.de freenet.de
  orange.fr wanadoo.fr free.fr laposte.net libero.it virgilio.it sapo.pt uol.com.br bol.com.br mail.ru bk.ru inbox.ru
  list.ru rambler.ru ya.ru qq.com 163.com 126.com sina.com foxmail.com naver.com daum.net hanmail.net rediffmail.com
`);
const ADDRESS_IN_NAME = /[\w.+-]@((?:[a-z\d-]{1,63}\.){1,9}[a-z]{2,24})/iu;
/** "Ann via Some Service" says openly that another sends for her. */
const ON_BEHALF = /\b(?:via|on behalf of)\b/iu;

type Found = Finding<MailSignalId> | undefined;

interface Mailbox {
  host: string;
  domain: string;
  isFree: boolean;
}

/** Undefined when no mail could be delivered to the address. */
function mailboxOf(address: string): Mailbox | undefined {
  const written = /@([\p{L}\p{M}\d_.-]+)$/u.exec(address.trim())?.[1];
  const parsed = written === undefined ? undefined : parseAddress(written);
  if (!parsed?.name || !parse(parsed.host).isIcann) return undefined;
  const { host, domain, name } = parsed;
  // A provider's own notices come from its subdomains.
  return { host, domain, isFree: host === domain && (FREE_NAMES.has(name) || FREE_DOMAINS.has(domain)) };
}

function brandsIn(name: string): Brand[] {
  // The colon marks the name as a sender's, so that "Chase" counts as the bank, and "Chase Miller" does not.
  return findBrandMentions(`${normalise(name).text}:`).map(({ brand }) => brand);
}

function checkName(name: string, from: Mailbox, standing: LinkCheck): Found {
  const { host } = from;
  if (ON_BEHALF.test(name) && standing.popular && !from.isFree) return undefined;
  const claimed = mailboxOf(ADDRESS_IN_NAME.exec(name)?.[0] ?? '');
  if (claimed && claimed.domain !== from.domain) {
    return { id: 'mail.name_is_other_address', values: { shown: claimed.host, host } };
  }
  // Someone who shows their own address names their provider, and claims nothing.
  const brands = claimed ? [] : brandsIn(name);
  const [brand] = brands;
  if (brand && from.isFree) return { id: 'mail.brand_from_free_mailbox', values: { brand: brand.name, host } };
  if (brands.some((one) => belongsTo(host, one))) return undefined;
  // Brands have more domains than we know. A much-visited one that bears the name is taken for one of them.
  const imitated = standing.popular ? undefined : standing.imitatedBrand;
  if (imitated) return { id: 'mail.lookalike_sender', values: { brand: imitated.name, host } };
  if (!brand || standing.institution) return undefined;
  const bearsName = from.domain.includes(brand.name.toLowerCase().replace(/\W/gu, '') || ' ');
  return standing.popular && bearsName ? undefined : { id: 'mail.name_mismatch', values: { brand: brand.name, host } };
}

function checkReplyTo(replyTo: string | undefined, from: Mailbox | undefined, brand: Brand | undefined): Found {
  const reply = mailboxOf(replyTo ?? '');
  if (!reply || reply.domain === from?.domain) return undefined;
  if (reply.isFree) return { id: 'mail.reply_to_free_mailbox', values: { host: reply.host } };
  if (brand && belongsTo(reply.host, brand)) return undefined;
  return { id: 'mail.reply_to_elsewhere', values: { host: reply.host } };
}

function checkAuthentication(sender: MailSender, from: Mailbox | undefined, brand: Brand | undefined): Found {
  const [spf, dkim, dmarc] = [sender.spf, sender.dkim, sender.dmarc].map((result) => result?.trim().toLowerCase());
  if (from && dmarc === 'fail') return { id: 'mail.forged_sender', values: { host: from.host } };
  if (from && brand && dmarc === 'pass') return { id: 'mail.sender_confirmed', values: { host: from.host } };
  if ([spf, dkim, dmarc].includes('pass')) return undefined;
  return spf === 'fail' || spf === 'softfail' || dkim === 'fail' ? { id: 'mail.unproven_sender' } : undefined;
}

/** Compares a sender's name, address and reply address, and reads the receiving server's checks. */
export function checkSender(sender: MailSender, model: LinkModel | undefined): Finding<MailSignalId>[] {
  const from = mailboxOf(sender.address ?? '');
  const standing = from && checkLink(wholeLink(from.host), model);
  const brand = from?.isFree ? undefined : standing?.officialBrand;
  const findings: Found[] = [
    from && standing && checkName(sender.name ?? '', from, standing),
    !from && sender.address !== undefined ? { id: 'mail.no_real_address' } : undefined,
    checkReplyTo(sender.replyTo, from, brand),
    checkAuthentication(sender, from, brand),
  ];
  return findings.filter((finding) => finding !== undefined);
}
