import { LANGUAGE_CODES, LANGUAGES, matchLanguage, type Language } from '@scamsieve/contracts/languages';
import i18next, { type BackendModule } from 'i18next';
import { initReactI18next, useTranslation } from 'react-i18next';
import { PRODUCT } from '../product.ts';
import { readStored, writeStored } from '../storage.ts';
import en from './en.json' with { type: 'json' };

/** The texts that every page needs. A feature adds its own area, which loads when `useTranslation(area)` asks for it. */
export interface Areas {
  translation: typeof en;
}

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: Areas;
  }
}

const areaLoader: BackendModule = {
  type: 'backend',
  init: () => undefined,
  read(language, area, done) {
    import(`./areas/${area}/${language}.json`, { with: { type: 'json' } }).then(
      (texts: { default: object }) => done(null, texts.default),
      (error: Error) => done(error, false),
    );
  },
};

const STORED_AS = 'language';

let wanted: Language = 'en';

/** The first of the tags that the product speaks; English when there is none. */
export function pickLanguage(tags: readonly (string | undefined)[]): Language {
  const spoken = tags.find((tag) => LANGUAGE_CODES.some((code) => code === tag?.toLowerCase().split('-')[0]));
  return matchLanguage(spoken);
}

async function loadStrings(language: Language): Promise<boolean> {
  if (i18next.hasResourceBundle(language, 'translation')) return true;
  try {
    const strings = (await import(`./translations/${language}.json`, { with: { type: 'json' } })) as {
      default: object;
    };
    i18next.addResourceBundle(language, 'translation', strings.default);
    return true;
  } catch (error) {
    console.warn(`The "${language}" translation could not be loaded.`, error);
    return false;
  }
}

async function showLanguage(language: Language): Promise<boolean> {
  wanted = language;
  if (!(await loadStrings(language))) return false;
  // A slow download must not overrule a later choice.
  if (wanted === language) {
    document.documentElement.lang = language;
    document.documentElement.dir = LANGUAGES[language].direction;
    await i18next.changeLanguage(language);
  }
  return true;
}

/** Switches to `language` and remembers it. False, with the page unchanged, when it could not be loaded. */
export function chooseLanguage(language: Language): Promise<boolean> {
  writeStored(STORED_AS, language);
  return showLanguage(language);
}

export async function startI18n(): Promise<void> {
  await i18next
    .use(areaLoader)
    .use(initReactI18next)
    .init({
      lng: 'en',
      fallbackLng: 'en',
      resources: { en: { translation: en } },
      partialBundledLanguages: true,
      // React escapes what it renders.
      interpolation: {
        escapeValue: false,
        defaultVariables: {
          get product() {
            return PRODUCT.name;
          },
        },
      },
    });
  await showLanguage(pickLanguage([readStored(STORED_AS), ...navigator.languages]));
}

export function useLanguage(): Language {
  return matchLanguage(useTranslation().i18n.language);
}
