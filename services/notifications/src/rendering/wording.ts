import { LANGUAGES, type Language } from '@scamsieve/contracts/languages';

type Unit = 'day' | 'hour' | 'minute';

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

  date(time: string): string {
    return this.format(time, { dateStyle: 'long' });
  }

  dateAndTime(time: string): string {
    return this.format(time, { dateStyle: 'long', timeStyle: 'short' });
  }

  private format(time: string, style: Intl.DateTimeFormatOptions): string {
    const inZone = (timeZone: string): string =>
      new Intl.DateTimeFormat(this.language, { ...style, timeZone }).format(new Date(time));
    try {
      return inZone(this.timeZone);
    } catch {
      // A zone that is newer than this Node's data is no reason to lose the mail.
      return inZone('UTC');
    }
  }
}
