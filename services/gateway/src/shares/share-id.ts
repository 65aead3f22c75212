import { ProblemError } from '@scamsieve/contracts/problems';
import { SHARE_ID_PATTERN } from '@scamsieve/contracts/shares/share';
import { randomBytes } from 'node:crypto';

export function newShareId(): string {
  const bits = BigInt(`0x${randomBytes(16).toString('hex')}`);
  return `SS-${bits.toString(36).toUpperCase().padStart(25, '0')}`;
}

/** Some apps change the case of a link. */
export function readShareId(written: string): string {
  const id = written.trim().toUpperCase();
  if (SHARE_ID_PATTERN.test(id)) return id;
  throw new ProblemError('not_found', "A share's id is SS- and 25 letters and digits.");
}
