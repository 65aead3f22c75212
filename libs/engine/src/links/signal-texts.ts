import type { Language } from '@scamsieve/contracts/languages';
import type { LinkSignalId } from './signals.ts';
import { en } from './texts/en.ts';

export const LINK_TEXTS: Record<Language, Record<LinkSignalId, string>> = {
  en,
  es: en,
  fr: en,
  de: en,
  it: en,
  pt: en,
  zh: en,
  ja: en,
  ko: en,
  ar: en,
  ru: en,
  hi: en,
};
