import { DEFAULT_BRANDING } from '@scamsieve/contracts/admin/default-branding';
import { matchLanguage, type Language } from '@scamsieve/contracts/languages';
import type { Notice } from '@scamsieve/contracts/notifications/notice';
import { toHtml, toText } from './layout.ts';
import { TEXTS } from './texts.ts';

/** Ready to send. A text message has an empty subject and no HTML. */
export interface Message {
  to: string;
  subject: string;
  text: string;
  html?: string;
}

function duration(amount: number, unit: 'hour' | 'minute', language: Language): string {
  return new Intl.NumberFormat(language, { style: 'unit', unit, unitDisplay: 'long' }).format(amount);
}

function date(time: string, language: Language, timeZone: string): string {
  const format = (zone: string): string =>
    new Intl.DateTimeFormat(language, { dateStyle: 'long', timeZone: zone }).format(new Date(time));
  try {
    return format(timeZone);
  } catch {
    // A zone that is newer than this Node's data is no reason to lose the mail.
    return format('UTC');
  }
}

function valuesOf(notice: Notice, language: Language): Record<string, string | undefined> {
  return {
    product: (notice.branding ?? DEFAULT_BRANDING).name,
    ...('code' in notice && { code: notice.code }),
    ...('validMinutes' in notice && { duration: duration(notice.validMinutes, 'minute', language) }),
    ...('validHours' in notice && { duration: duration(notice.validHours, 'hour', language) }),
    ...('endsAt' in notice && { date: date(notice.endsAt, language, notice.timeZone) }),
    ...('plan' in notice && { plan: TEXTS[language].plans[notice.plan] }),
    // Isolated, or Arabic text would reorder an address that begins with digits.
    ...('newEmail' in notice && { newEmail: language === 'ar' ? `\u2066${notice.newEmail}\u2069` : notice.newEmail }),
  };
}

/** Throws when the notice lacks something that its template needs. */
export function render(notice: Notice): Message {
  const language = matchLanguage(notice.language);
  const texts = TEXTS[language];
  const values = valuesOf(notice, language);
  const fill = (text: string): string =>
    text.replace(/\{(\w+)\}/gu, (_, name: string) => {
      const value = values[name];
      if (value === undefined) throw new Error(`The notice has no ${name}.`);
      return value;
    });
  if (notice.template === 'phone_code') return { to: notice.to, subject: '', text: fill(texts.phone_code) };

  if (!/^https?:\/\/\S+$/iu.test(notice.link)) throw new Error('The link of the notice is not a web address.');
  const { subject, body, action, note } = texts.mails[notice.template];
  const { name, logo } = notice.branding ?? DEFAULT_BRANDING;
  const letter = {
    language,
    product: name,
    // Few mail programs show an SVG picture, which the default is.
    logo: logo === DEFAULT_BRANDING.logo ? undefined : new URL(logo, notice.link).href,
    heading: fill(subject),
    body: fill(body),
    action: fill(action),
    link: notice.link,
    linkHint: fill(texts.linkHint),
    note: fill(note),
    footer: fill(texts.footer),
  };
  return { to: notice.to, subject: letter.heading, text: toText(letter), html: toHtml(letter) };
}
