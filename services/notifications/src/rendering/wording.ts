import { LANGUAGES, type Language } from '@scamsieve/contracts/languages';
import { SCAM_KINDS, type ScamKind } from '@scamsieve/contracts/scan/vocabulary';
import { TEXTS } from './texts.ts';

type Unit = 'day' | 'hour' | 'minute';

const MOST_FORMATS = 200;
const formats = new Map<string, Intl.DateTimeFormat>();

/** Kept, because each holds memory outside the heap, and the collector lets thousands of them pile up. */
export function dateFormat(language: Language, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const key = JSON.stringify([language, options]);
  const format = formats.get(key) ?? new Intl.DateTimeFormat(language, options);
  if (formats.size === MOST_FORMATS && !formats.has(key)) formats.clear();
  formats.set(key, format);
  return format;
}

export const knownKind = (name: string | null | undefined): ScamKind | undefined =>
  SCAM_KINDS.find((kind) => kind === name);

/** Words and figures in one reader's language and time zone. */
export class Wording {
  constructor(
    readonly language: Language,
    private readonly timeZone: string,
    readonly product: string,
  ) {}

  /** Fills each `{blank}`, and throws when one has no value. `{product}` always has. */
  fill(text: string, values: Record<string, string | undefined> = {}): string {
    return text.replace(/\{(\w+)\}/gu, (_, name: string) => {
      const value = name === 'product' ? this.product : values[name];
      if (value === undefined) throw new Error(`The notice has no ${name}.`);
      return value;
    });
  }

  /** For an address inside a sentence, which Arabic text would reorder if it begins with digits. */
  leftToRight(text: string): string {
    return LANGUAGES[this.language].direction === 'rtl' ? `\u2066${text}\u2069` : text;
  }

  number(amount: number): string {
    return new Intl.NumberFormat(this.language).format(amount);
  }

  duration(amount: number, unit: Unit): string {
    return new Intl.NumberFormat(this.language, { style: 'unit', unit, unitDisplay: 'long' }).format(amount);
  }

  /** The name of a kind of scam. Undefined for one that this release does not know. */
  kind(kind: string | null | undefined): string | undefined {
    const known = knownKind(kind);
    return known && TEXTS[this.language].kinds[known];
  }

  countries(codes: string[]): string {
    const names = new Intl.DisplayNames(this.language, { type: 'region' });
    return new Intl.ListFormat(this.language).format(codes.map((code) => names.of(code) ?? code));
  }

  date(time: string): string {
    return this.format(time, { dateStyle: 'long' });
  }

  dateAndTime(time: string): string {
    return this.format(time, { dateStyle: 'long', timeStyle: 'short' });
  }

  private format(time: string, style: Intl.DateTimeFormatOptions): string {
    const inZone = (timeZone: string): string =>
      dateFormat(this.language, { ...style, timeZone }).format(new Date(time));
    try {
      return inZone(this.timeZone);
    } catch {
      // A zone that is newer than this Node's data is no reason to lose the mail.
      return inZone('UTC');
    }
  }
}
