import type { Language } from '@scamsieve/contracts/languages';
import { LINK_TEXTS } from '../links/signal-texts.ts';
import { LIST_TEXTS } from '../lists/signal-texts.ts';
import { MAIL_TEXTS } from '../mail/signal-texts.ts';
import { PHONE_TEXTS } from '../phones/signal-texts.ts';
import type { SignalId } from '../signals/catalogue.ts';
import { ar } from './ar.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import { es } from './es.ts';
import { fr } from './fr.ts';
import { hi } from './hi.ts';
import { it } from './it.ts';
import { ja } from './ja.ts';
import { ko } from './ko.ts';
import { pt } from './pt.ts';
import { ru } from './ru.ts';
import type { TextId, Texts } from './texts.ts';
import { zh } from './zh.ts';

const TEXTS: Record<Language, Texts> = { en, es, fr, de, it, pt, zh, ja, ko, ar, ru, hi };

const PLACEHOLDER = /\{(\w+)\}/u;
// Values come from the scanned text: they must not reorder the sentence or carry characters that cannot be stored.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;
const LONGEST_VALUE = 120;

type NameIn<Family extends string, Id = TextId> = Id extends `${Family}.${infer Name}` ? Name : never;

export interface Translator {
  language: Language;
  say: (id: TextId | SignalId, values?: Record<string, string>) => string;
  /** The text `family.name`. Quicker than `say`, since no new string is made and hashed. */
  pick: <Family extends string>(family: Family, name: NameIn<Family>) => string;
  join: (sentence: string, next: string) => string;
}

export const textsOf = (language: Language): Record<TextId | SignalId, string> => ({
  ...TEXTS[language],
  ...LINK_TEXTS[language],
  ...PHONE_TEXTS[language],
  ...MAIL_TEXTS[language],
  ...LIST_TEXTS[language],
});

/** Keeps the end of a long value, which in a host name is the part that matters. */
function printable(value: string): string {
  return (value.length > LONGEST_VALUE ? `…${value.slice(-LONGEST_VALUE)}` : value).replace(UNPRINTABLE, '');
}

function createTranslator(language: Language): Translator {
  const texts = new Map(Object.entries(textsOf(language)));
  const space = language === 'zh' || language === 'ja' ? '' : ' ';
  let regions: Intl.DisplayNames | undefined;

  const show = (name: string, value = ''): string => {
    if (name !== 'country' || !/^[A-Z]{2}$/u.test(value)) return printable(value);
    return (regions ??= new Intl.DisplayNames(language, { type: 'region' })).of(value) ?? value;
  };
  const families = new Map<string, Map<string, string>>();
  for (const [id, text] of texts) {
    const [family = '', name = ''] = id.split('.');
    families.set(family, (families.get(family) ?? new Map<string, string>()).set(name, text));
  }
  // Split once, so that fixed text and placeholder names alternate.
  const templates = new Map(Array.from(texts, ([id, text]) => [id, text.split(PLACEHOLDER)]));
  const fill = (id: string, values: Record<string, string>): string =>
    (templates.get(id) ?? []).reduce((text, part, index) => text + (index % 2 ? show(part, values[part]) : part));

  return {
    language,
    say: (id, values) => (values ? fill(id, values) : (texts.get(id) ?? '')),
    pick: (family, name) => families.get(family)?.get(name) ?? '',
    join: (sentence, next) => sentence + space + next,
  };
}

const translators: Partial<Record<Language, Translator>> = {};

export const translatorFor = (language: Language): Translator => (translators[language] ??= createTranslator(language));
