import { CURRENCY } from '@scamsieve/contracts/billing/plans';
import type { Language } from '@scamsieve/contracts/languages';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** "5m ago", "3h ago", then a date. Undefined within the first minute, which callers word themselves. */
export function formatAge(timestamp: number, now: number, language: Language): string | undefined {
  const age = now - timestamp;
  if (age < MINUTE) return undefined;
  if (age >= DAY) return new Intl.DateTimeFormat(language, { dateStyle: 'medium' }).format(timestamp);
  // Some languages' narrow form is a bare "-5 min".
  const relative = new Intl.RelativeTimeFormat(language, { style: language === 'en' ? 'narrow' : 'short' });
  return age < HOUR
    ? relative.format(-Math.floor(age / MINUTE), 'minute')
    : relative.format(-Math.floor(age / HOUR), 'hour');
}

export function formatPercent(fraction: number, language: Language): string {
  return new Intl.NumberFormat(language, { style: 'percent' }).format(fraction);
}

/** "in 5 seconds", "in 2 minutes". */
export function formatWait(seconds: number, language: string): string {
  const relative = new Intl.RelativeTimeFormat(language);
  if (seconds > 2 * 3600) return relative.format(Math.ceil(seconds / 3600), 'hour');
  return seconds < 60 ? relative.format(seconds, 'second') : relative.format(Math.ceil(seconds / 60), 'minute');
}

/** A whole price has no decimals. */
export const formatPrice = (cents: number, language: Language): string =>
  formatMoney(cents, language, cents % 100 === 0 ? 0 : 2);

export function formatMoney(cents: number, language: Language, minimumFractionDigits = 2): string {
  const price = new Intl.NumberFormat(language, { style: 'currency', currency: CURRENCY, minimumFractionDigits });
  // In Arabic, a bare "US$" would show as "$US".
  const parts = price.formatToParts(cents / 100);
  return parts.map(({ type, value }) => (type === 'currency' ? isolate(value) : value)).join('');
}

export const formatDays = (days: number, language: Language): string =>
  days.toLocaleString(language, { style: 'unit', unit: 'day', unitDisplay: 'long' });

export function formatDate(time: string, language: Language): string {
  return new Intl.DateTimeFormat(language, { dateStyle: 'long' }).format(new Date(time));
}

/** Keeps a name or an address in one piece inside a sentence that runs the other way. */
export const isolate = (text: string): string => (document.dir === 'rtl' ? `\u2068${text}\u2069` : text);
