import type { StringSchema } from 'yup';
import { textField, tidyName, tokenField } from '../fields.ts';
import { matchLanguage, type Language } from '../languages.ts';
import { MAX_NAME_LENGTH, MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from './lengths.ts';

export { MAX_NAME_LENGTH };
const MAX_EMAIL_LENGTH = 254;

// No quotes, brackets or commas, so an address is always exactly one recipient.
const ATOM = "[\\p{L}\\p{M}\\p{N}!#$%&'*+/=?^_`{|}~-]+";
const LABEL = '(?!-)[\\p{L}\\p{M}\\p{N}-]{1,63}(?<!-)';
const EMAIL = new RegExp(`^(?=[^@]{1,64}@)${ATOM}(?:\\.${ATOM})*@(?:${LABEL}\\.)+(?!\\d+$)${LABEL}$`, 'u');

/** The one spelling under which an address is kept. */
export function foldEmail(text: string): string {
  if (text.length > 4 * MAX_EMAIL_LENGTH) return text;
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim()
    .toLowerCase()
    .normalize();
}

export const isEmail = (text: string): boolean => text.length <= MAX_EMAIL_LENGTH && EMAIL.test(text);

export function emailField(): StringSchema<string, object, string, 'd'> {
  const message = 'Invalid email address';
  return tokenField(message, foldEmail)
    .defined()
    .default('')
    .test('invalid_email', message, (email) => isEmail(email ?? ''))
    .meta({ required: true, format: 'email', maxLength: MAX_EMAIL_LENGTH });
}

export function passwordField(): StringSchema<string, object, string, 'd'> {
  return textField('${path} must be a string.')
    .defined()
    .default('')
    .test(
      'password_too_short',
      `Password must be at least ${MIN_PASSWORD_LENGTH} characters`,
      (password) => (password ?? '').length >= MIN_PASSWORD_LENGTH,
    )
    .test(
      'password_too_long',
      `Password may have at most ${MAX_PASSWORD_LENGTH} characters`,
      (password) => (password ?? '').length <= MAX_PASSWORD_LENGTH,
    )
    .meta({ required: true, format: 'password', minLength: MIN_PASSWORD_LENGTH, maxLength: MAX_PASSWORD_LENGTH });
}

/** Confirms a sensitive change. */
export function currentPasswordField(): StringSchema {
  return textField('${path} must be a string.').max(MAX_PASSWORD_LENGTH).meta({
    format: 'password',
    description: 'An account that has none must have signed in within the last ten minutes.',
  });
}

/** Blank stays blank, so that a name can be removed. */
export function fullNameField(): StringSchema {
  return textField('fullName must be a string.')
    .transform((sent: unknown) => (typeof sent === 'string' ? tidyName(sent) : sent))
    .test('name_too_short', 'Full name must be at least 2 characters', (name) => !name || name.length >= 2)
    .test(
      'name_too_long',
      `Full name may have at most ${MAX_NAME_LENGTH} characters`,
      (name) => !name || name.length <= MAX_NAME_LENGTH,
    );
}

export function labelField(): StringSchema {
  return tokenField('${path} must be a string.', tidyName).max(
    MAX_NAME_LENGTH,
    `\${path} may have at most ${MAX_NAME_LENGTH} characters.`,
  );
}

export function languageField(): StringSchema<Language | undefined> {
  return tokenField<Language>('language must be a language tag, such as en.', (tag) => tag && matchLanguage(tag));
}

let codesByName: Map<string, string> | undefined;

/** A country's two-letter code, from that code or its English name. */
function countryCode(text: string): string {
  if (!codesByName) {
    const names = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
    const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
    codesByName = new Map();
    for (const alias of letters.flatMap((first) => letters.map((second) => first + second))) {
      const name = alias === 'ZZ' ? undefined : names.of(alias);
      const code = new Intl.Locale(`und-${alias}`).region ?? alias;
      if (name) codesByName.set(alias.toLowerCase(), code).set(name.toLowerCase(), code);
    }
  }
  return text && (codesByName.get(text.toLowerCase()) ?? '?');
}

export function countryField(): StringSchema {
  const message = 'country must be a two-letter code or an English name, such as US.';
  return tokenField(message, countryCode).matches(/^[A-Z]{2}$/u, message);
}

function isTimeZone(timeZone: string | undefined): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone });
    return true;
  } catch {
    return false;
  }
}

export function timeZoneField(): StringSchema {
  const message = 'timeZone must be an IANA time zone, such as Europe/Paris.';
  return tokenField(message).test('timeZone', message, isTimeZone);
}

/** The secret from a mailed link or a cookie. */
export function secretField(): StringSchema<string> {
  return tokenField('${path} must be a string.').max(2000).required('${path} is required.');
}
