import { detectContentType } from '@scamsieve/contracts/scan/content';
import { findLinks } from '../links/find-links.ts';
import { wholeLink } from '../links/found-link.ts';
import type { LinkModel } from '../links/model/link-model.ts';
import { checkPhone } from '../phones/check-phone.ts';
import { findPhones } from '../phones/find-phones.ts';
import { wholePhone } from '../phones/found-phone.ts';
import { redactExcerpt, redactMessage } from '../redact.ts';
import { fingerprintOf, gramsOf, type Fingerprint } from './fingerprint.ts';
import { proposalsFor, readDestination } from './listable.ts';
import { isOfficialNumber } from './official-numbers.ts';

const MOST_ITEMS = 20;

/** All that may be kept of something that was reported. */
export interface ReportReading {
  redacted: string;
  /** The links and numbers that could be listed. */
  items: string[];
  /** Of the redacted text, so they tell no more than it does. */
  grams: number[];
  fingerprint?: Fingerprint;
}

export const gramsOfRedacted = (redacted: string): number[] =>
  gramsOf(
    redacted,
    findLinks(redacted).map(({ span }) => span),
  );

export function readReport(content: string, country: string | undefined, model: LinkModel | undefined): ReportReading {
  const type = detectContentType(content);
  const links = { link: [wholeLink(content)], phone: [], message: type === 'message' ? findLinks(content) : [] }[type];
  const phones = {
    link: [],
    phone: [wholePhone(content)],
    message: type === 'message' ? findPhones(content, country) : [],
  }[type];
  const items = new Set([
    ...links.flatMap(({ raw }) => readDestination(raw) ?? []).flatMap((address) => proposalsFor(address, model)),
    ...phones
      .map((phone) => checkPhone(phone, country))
      .flatMap((check) => (check.number && !isOfficialNumber(check) ? check.number : [])),
  ]);
  const redacted = type === 'message' ? redactMessage(content) : redactExcerpt(content, type);
  const grams = type === 'message' ? gramsOfRedacted(redacted) : [];
  return { redacted, items: [...items].slice(0, MOST_ITEMS), grams, fingerprint: fingerprintOf(grams) };
}
