import type { LinkCheck } from '../links/check-link.ts';
import type { PhoneCheck } from '../phones/check-phone.ts';
import type { Span } from '../text/span.ts';
import { isOfficialNumber } from './official-numbers.ts';
import { valueOf } from './values.ts';

/** A link or number in a scan that a server can look up. */
export interface Subject {
  /** As lists name it. */
  value: string;
  span: Span;
  /** For a link, the part of its host that one owner controls. */
  domain?: string;
  /** `known`: a brand's, an institution's or a popular site's own page. `shared`: on a host that anyone can use. */
  standing: 'known' | 'short' | 'shared' | 'unknown';
}

function standingOf({ shortener, userContent, officialBrand, institution, popular }: LinkCheck): Subject['standing'] {
  if (shortener) return 'short';
  if (userContent) return 'shared';
  return officialBrand || institution || popular ? 'known' : 'unknown';
}

export function linkSubjects(check: LinkCheck, span: Span): Subject[] {
  const standing = standingOf(check);
  return (check.addresses ?? []).map((address) => ({
    value: valueOf(address),
    span,
    domain: address.domain,
    standing,
  }));
}

export function phoneSubjects(check: PhoneCheck, span: Span): Subject[] {
  return check.number && !isOfficialNumber(check) ? [{ value: check.number, span, standing: 'unknown' }] : [];
}
