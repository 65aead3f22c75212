import type { Language } from '@scamsieve/contracts/languages';
import type { Notice } from '@scamsieve/contracts/notifications/notice';
import en from './texts/en.json' with { type: 'json' };

export const TEXTS: Partial<Record<Language, typeof en>> & { en: typeof en } = { en };

export function isTemplate(name: unknown): name is Notice['template'] {
  return name === 'phone_code' || (typeof name === 'string' && Object.hasOwn(en.mails, name));
}
