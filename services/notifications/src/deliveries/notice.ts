import type { Notice } from '@scamsieve/contracts/notifications/notice';
import type { Channel } from '@scamsieve/contracts/notifications/operations';
import type { Sealer } from '@scamsieve/platform/secrets/sealer';
import { isTemplate } from '../rendering/groups.ts';
import { unseal } from '../sealed.ts';

export const channelOf = ({ template }: Notice): Channel => (template === 'phone_code' ? 'sms' : 'email');

/** Its errors are logged and stored, so they quote nothing. */
export function openNotice(sealer: Sealer, sealed: Buffer): Notice {
  const notice = unseal(sealer, sealed) as Partial<Notice> | null;
  if (!isTemplate(notice?.template)) throw new Error('The notice has a template that this release does not know.');
  if (typeof notice.to !== 'string') throw new Error('The notice has no recipient.');
  const expiry = new Date(notice.expiresAt ?? NaN);
  if (Number.isNaN(expiry.getTime())) throw new Error('The notice has no time of expiry.');
  return { ...(notice as Notice), expiresAt: expiry.toISOString() };
}
