import { LANGUAGES, matchLanguage } from '@scamsieve/contracts/languages';
import type en from './texts/en.json';

export type TextId = keyof typeof en;

/** The browser picks the file of texts, and the engine's reasons must follow its choice. */
export const language = matchLanguage(chrome.i18n.getMessage('language'));
export const { direction } = LANGUAGES[language];

export const t = (id: TextId, values: Record<string, string> = {}): string =>
  chrome.i18n.getMessage(id).replace(/\{(\w+)\}/gu, (_, name: string) => values[name] ?? '');
