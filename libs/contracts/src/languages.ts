export const LANGUAGES = {
  en: { name: 'English', flag: '🇬🇧', direction: 'ltr' },
  es: { name: 'Español', flag: '🇪🇸', direction: 'ltr' },
  fr: { name: 'Français', flag: '🇫🇷', direction: 'ltr' },
  de: { name: 'Deutsch', flag: '🇩🇪', direction: 'ltr' },
  it: { name: 'Italiano', flag: '🇮🇹', direction: 'ltr' },
  pt: { name: 'Português', flag: '🇵🇹', direction: 'ltr' },
  zh: { name: '中文', flag: '🇨🇳', direction: 'ltr' },
  ja: { name: '日本語', flag: '🇯🇵', direction: 'ltr' },
  ko: { name: '한국어', flag: '🇰🇷', direction: 'ltr' },
  ar: { name: 'العربية', flag: '🇸🇦', direction: 'rtl' },
  ru: { name: 'Русский', flag: '🇷🇺', direction: 'ltr' },
  hi: { name: 'हिन्दी', flag: '🇮🇳', direction: 'ltr' },
} as const;

export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as Language[];

/** The product language for a tag such as `pt-BR`; English when there is none. */
export function matchLanguage(tag: string | null | undefined): Language {
  const primary = tag?.trim().toLowerCase().split(/[-_]/, 1)[0];
  return LANGUAGE_CODES.find((code) => code === primary) ?? 'en';
}
