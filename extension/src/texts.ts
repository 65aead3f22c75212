import { LANGUAGES, matchLanguage, type Language } from '@scamsieve/contracts/languages';
import type en from './texts/en.json';

export type TextId = keyof typeof en;

/**
 * The browser picks the file of texts, and the engine's reasons must follow its choice.
 * Asked only when needed, because the first text makes a page wait for the browser.
 */
export const language = (): Language => matchLanguage(chrome.i18n.getMessage('language'));

export const languageAttributes = (): { lang: Language; dir: string } => ({
  lang: language(),
  dir: LANGUAGES[language()].direction,
});

export const t = (id: TextId, values: Record<string, string> = {}): string =>
  chrome.i18n.getMessage(id).replace(/\{(\w+)\}/gu, (_, name: string) => values[name] ?? '');
