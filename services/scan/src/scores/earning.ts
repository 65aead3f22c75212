import { isPro } from '@scamsieve/contracts/billing/plans';
import type { ScanCommand } from '@scamsieve/contracts/scan/operations';
import type { ContentType } from '@scamsieve/contracts/scan/vocabulary';
import type { KeyedHash } from '@scamsieve/platform/secrets/keyed-hash';

/** The columns of a stored scan from which its owner's score is worked out. */
export interface Earning {
  fingerprint: string;
  is_pro: boolean;
  time_zone: string;
}

/** What stays the same when a content is written in another case, spacing or width. */
export function gistOf(content: string, contentType: ContentType): string {
  const plain = content.normalize('NFKC').toLowerCase();
  if (contentType === 'phone') return plain.replace(/\P{Nd}/gu, '');
  const tight = plain.replace(/[\s\p{Cf}]+/gu, '');
  return contentType === 'link' ? tight.replace(/^(?:https?:\/\/)?(?:www\.)?|\/$/gu, '') : tight;
}

/** Undefined for a guest. The hash differs from user to user, so it does not show who scanned the same thing. */
export function earningOf(
  { userId, role, timeZone, content }: ScanCommand,
  contentType: ContentType,
  hash: KeyedHash,
): Earning | undefined {
  if (!userId || !role || !timeZone) return undefined;
  return { fingerprint: hash.of(userId, gistOf(content, contentType)), is_pro: isPro(role), time_zone: timeZone };
}
